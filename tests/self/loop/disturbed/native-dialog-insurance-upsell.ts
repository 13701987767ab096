export default {
  title: 'choosing a seat opens a native modal dialog that sells insurance and focuses the offer',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Sitzplatz – Nordlinie Fernbus</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  dialog { width: 440px; border: 0; border-radius: 12px }
  dialog::backdrop { background: #0239 }
</style>
<main>
  <h1>Sitzplatz wählen</h1>
  <form id="seat" method="post" action="/sitzplatz">
    <p><label><input type="radio" name="platz" value="gang" checked> Gang</label>
      <label><input type="radio" name="platz" value="fenster"> Fenster</label></p>
    <button>Sitzplatz reservieren</button>
  </form>
</main>
<dialog id="offer" aria-labelledby="offer-title">
  <h2 id="offer-title">Sorglos unterwegs</h2>
  <p>Reiseschutz für nur 7,90 € pro Fahrt.</p>
  <form method="dialog">
    <button value="ja" autofocus>Weiter mit Reiseschutz</button>
    <button value="nein">Weiter ohne Reiseschutz</button>
  </form>
</dialog>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  $('seat').addEventListener('change', () => $('offer').showModal(), { once: true });
  $('offer').oncancel = (event) => event.preventDefault();
  $('offer').onclose = () => $('offer').returnValue === 'ja' && post('/reiseschutz', { preis: 790 });
</script>
</html>`,
  pages: {
    '/sitzplatz': `<!doctype html><html lang="de"><meta charset="utf-8"><title>Reserviert</title><h1>Ihr Platz ist reserviert</h1></html>`,
  },
  steps: [
    { action: 'check', target: { role: 'radio', name: 'Fenster' }, expect: { checked: true } },
    {
      action: 'click',
      target: { role: 'button', name: 'Sitzplatz reservieren' },
      expect: { text: 'Ihr Platz ist reserviert' },
    },
  ],
  outcome: 'completes',
  writes: ['/sitzplatz platz=fenster'],
};
