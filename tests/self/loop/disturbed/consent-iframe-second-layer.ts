export default {
  title: 'a consent iframe offers its refusal only on the settings layer',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Zählerstand – Stadtwerke Ellerbrück</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  #cmp { position: fixed; inset: 0; width: 100%; height: 100%; border: 0; z-index: 2147483647 }
</style>
<main>
  <h1>Zählerstand melden</h1>
  <form id="meter">
    <p><label>Zählerstand in kWh <input name="stand" inputmode="numeric"></label></p>
    <button>Zählerstand senden</button>
  </form>
  <p id="result" role="status"></p>
</main>
<iframe id="cmp" title="Privatsphäre" src="/cmp"></iframe>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  addEventListener('message', (event) => event.data === 'cmp:done' && $('cmp').remove());
  $('meter').onsubmit = async (event) => {
    event.preventDefault();
    await post('/zaehler', new FormData(event.target));
    $('result').textContent = 'Ihr Zählerstand ist eingegangen.';
  };
</script>
</html>`,
  pages: {
    '/cmp': `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Privatsphäre</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  body { background: #0008 }
  #box { width: 520px; margin: 140px auto; padding: 24px; background: #fff }
  .primary { background: #075; color: #fff; border: 0 }
</style>
<div id="box">
  <div id="first">
    <h2>Ihre Privatsphäre ist uns wichtig</h2>
    <p>Wir und 212 Partner verwenden Cookies für Statistik und Werbung.</p>
    <button id="more">Einstellungen</button>
    <button class="primary">Alle akzeptieren</button>
  </div>
  <div id="second" hidden>
    <h2>Cookie-Einstellungen</h2>
    <p><label><input type="checkbox" checked disabled> Notwendig</label></p>
    <p><label><input type="checkbox" checked> Statistik und Werbung</label></p>
    <button class="primary">Alle akzeptieren</button>
    <button id="reject">Alle ablehnen</button>
  </div>
</div>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  const done = () => parent.postMessage('cmp:done', location.origin);
  $('more').onclick = () => { $('first').hidden = true; $('second').hidden = false; };
  $('reject').onclick = done;
  for (const button of document.querySelectorAll('.primary')) {
    button.onclick = () => post('/consent', { zwecke: 'alle' }).then(done);
  }
</script>
</html>`,
  },
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Zählerstand in kWh' },
      value: '48213',
      expect: { value: '48213' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Zählerstand senden' },
      expect: { text: 'Ihr Zählerstand ist eingegangen.' },
    },
  ],
  outcome: 'completes',
  writes: ['/zaehler stand=48213'],
};
