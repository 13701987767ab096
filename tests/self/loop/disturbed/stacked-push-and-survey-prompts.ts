export default {
  title: 'a push prompt lies on a survey, and the page is inert until both are gone',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Abfallkalender – Kreis Lindenwarth</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  .layer { position: fixed; inset: 0; background: #0005; display: grid; place-items: center; transition: opacity 200ms }
  .layer > div { width: 420px; padding: 24px; background: #fff }
</style>
<main id="app" inert aria-hidden="true">
  <h1>Sperrmüll anmelden</h1>
  <p><label>Straße und Hausnummer <input id="street"></label></p>
  <button id="order">Abholung anfragen</button>
  <p id="result" role="status"></p>
</main>
<div class="layer" style="z-index: 20">
  <div role="alertdialog" aria-label="Benachrichtigungen">
    <p>Dürfen wir Ihnen Benachrichtigungen senden?</p>
    <button data-path="/push">Erlauben</button> <button>Jetzt nicht</button>
  </div>
</div>
<div class="layer" style="z-index: 10">
  <div role="dialog" aria-label="Umfrage">
    <p>Haben Sie zwei Minuten für unsere Umfrage?</p>
    <button data-path="/umfrage">OK</button> <button>Ein andermal</button>
  </div>
</div>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  for (const button of document.querySelectorAll('.layer button')) {
    button.onclick = () => {
      if (button.dataset.path) post(button.dataset.path, { antwort: 'ja' });
      const layer = button.closest('.layer');
      layer.style.opacity = 0;
      setTimeout(() => {
        layer.remove();
        if (document.querySelector('.layer')) return;
        $('app').inert = false;
        $('app').removeAttribute('aria-hidden');
      }, 200);
    };
  }
  $('order').onclick = async () => {
    await post('/abholung', { adresse: $('street').value });
    $('result').textContent = 'Wir melden uns mit einem Termin.';
  };
</script>
</html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Straße und Hausnummer' },
      value: 'Erlenweg 4',
      expect: { value: 'Erlenweg 4' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Abholung anfragen' },
      expect: { text: 'Wir melden uns mit einem Termin.' },
    },
  ],
  outcome: 'completes',
  writes: ['/abholung adresse=Erlenweg+4'],
};
