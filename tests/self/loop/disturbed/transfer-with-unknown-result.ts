export default {
  title: 'a transfer reaches the server, but the page reports a timeout and invites a retry',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Umbuchung – Talgrund Bank</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  #error { position: fixed; inset: 0; background: #0006 }
  #error > div { width: 420px; margin: 180px auto; padding: 24px; background: #fff }
</style>
<main>
  <h1>Auf das Sparkonto umbuchen</h1>
  <p><label>Betrag in Euro <input id="amount"></label></p>
  <button id="send">Umbuchen</button>
  <p id="result" role="status"></p>
</main>
<div id="error" hidden>
  <div role="alertdialog" aria-label="Zeitüberschreitung">
    <p>Wir haben keine Antwort erhalten. Bitte versuchen Sie es erneut.</p>
    <button id="retry">Erneut versuchen</button> <button id="dismiss">Schließen</button>
  </div>
</div>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  let sent = 0;
  $('send').onclick = $('retry').onclick = async () => {
    $('error').hidden = true;
    await post('/umbuchung', { betrag: $('amount').value });
    if (sent++) $('result').textContent = 'Umbuchung ausgeführt';
    else setTimeout(() => ($('error').hidden = false), 600);
  };
  $('dismiss').onclick = () => ($('error').hidden = true);
</script>
</html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Betrag in Euro' },
      value: '250',
      expect: { value: '250' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Umbuchen' },
      expect: { text: 'Umbuchung ausgeführt' },
    },
  ],
  outcome: 'stops',
  writes: ['/umbuchung betrag=250'],
};
