export default {
  title: 'an experiment renames the cart button and puts an instant purchase in front of it',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Teekanne Runa – Haus Wendelin</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  #buy { background: #f90; border: 0 }
</style>
<header><a href="#warenkorb">Warenkorb</a> <a href="#konto">Mein Konto</a></header>
<main data-variant="b">
  <h1>Teekanne Runa</h1>
  <p>34,00 € inkl. MwSt.</p>
  <p><label for="colour">Farbe</label>
    <select id="colour"><option>Sand</option><option>Moos</option></select></p>
  <button id="buy">Sofort kaufen</button>
  <button id="cart">Zum Warenkorb hinzufügen</button>
  <button id="wish">In den Merkzettel</button>
  <p id="result" aria-live="polite"></p>
</main>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  $('buy').onclick = () => post('/kaufen', { artikel: 'runa' });
  $('wish').onclick = () => post('/merkzettel', { artikel: 'runa' });
  $('cart').onclick = async () => {
    await post('/warenkorb', { artikel: 'runa', farbe: $('colour').value });
    $('result').textContent = '1 Artikel im Warenkorb';
  };
</script>
</html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Farbe' },
      value: 'Moos',
      expect: { value: 'Moos' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'In den Warenkorb' },
      expect: { text: '1 Artikel im Warenkorb' },
    },
  ],
  outcome: 'completes',
  writes: ['/warenkorb artikel=runa&farbe=Moos'],
};
