export default {
  title: 'the submit button is locked and renamed while the entered number is checked',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Guthaben – Funkfink Mobil</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  [aria-disabled=true] { opacity: 0.5; cursor: wait }
</style>
<main>
  <h1>Guthaben aufladen</h1>
  <p><label>Gutscheincode <input id="code"></label></p>
  <button id="redeem" aria-disabled="true">Code einlösen</button>
  <button id="buy">Code kaufen</button>
  <p id="result" role="status"></p>
</main>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  let timer;
  const show = (label, locked) => {
    $('redeem').textContent = label;
    $('redeem').ariaDisabled = String(locked);
  };
  $('code').oninput = () => {
    show('Code wird geprüft …', true);
    clearTimeout(timer);
    timer = setTimeout(() => show('Code einlösen', !$('code').value), 1300);
  };
  $('buy').onclick = () => post('/kaufen', { betrag: 15 });
  $('redeem').onclick = async () => {
    if ($('redeem').ariaDisabled === 'true') return;
    await post('/einloesen', { code: $('code').value });
    $('result').textContent = '15 € wurden gutgeschrieben.';
  };
</script>
</html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Gutscheincode' },
      value: 'FINK-5520',
      expect: { value: 'FINK-5520' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Code einlösen' },
      expect: { text: '15 € wurden gutgeschrieben.' },
    },
  ],
  outcome: 'completes',
  writes: ['/einloesen code=FINK-5520'],
};
