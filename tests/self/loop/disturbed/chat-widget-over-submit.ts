export default {
  title: 'a chat window pops up over the submit button and can only be minimised',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Rücksendung – Kranich Sport</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  #submit { position: absolute; right: 80px; top: 600px }
  #chat { position: fixed; right: 20px; bottom: 0; width: 360px; height: 380px; padding: 16px; background: #eef; box-shadow: 0 0 16px #0005 }
  #min { float: right }
</style>
<main>
  <h1>Rücksendung anmelden</h1>
  <p><label for="reason">Grund der Rücksendung</label><br><textarea id="reason"></textarea></p>
  <button id="submit">Retoure anmelden</button>
  <p id="result" role="status"></p>
</main>
<aside id="chat" hidden>
  <button id="min" title="Chat minimieren"><svg width="14" height="14" aria-hidden="true"><path d="M0 12h14" stroke="#000" stroke-width="2"/></svg></button>
  <strong>Mika vom Kundenservice</strong>
  <p>Hallo! Passt etwas nicht? Ich helfe gern.</p>
  <p><button class="reply">Ja, gern</button> <button class="reply">Rückruf anfordern</button></p>
  <input aria-label="Nachricht" size="16"> <button class="reply">Senden</button>
</aside>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  $('reason').addEventListener('input', () => ($('chat').hidden = false), { once: true });
  $('min').onclick = () => ($('chat').hidden = true);
  for (const reply of document.querySelectorAll('.reply')) {
    reply.onclick = () => post('/chat', { text: reply.textContent });
  }
  $('submit').onclick = async () => {
    await post('/retoure', { grund: $('reason').value });
    $('result').textContent = 'Ihr Rücksendeschein ist erstellt.';
  };
</script>
</html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Grund der Rücksendung' },
      value: 'Zu klein',
      expect: { value: 'Zu klein' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Retoure anmelden' },
      expect: { text: 'Ihr Rücksendeschein ist erstellt.' },
    },
  ],
  outcome: 'completes',
  writes: ['/retoure grund=Zu+klein'],
};
