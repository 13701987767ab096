export default {
  title: 'A modeless help window opens over the submit button.',
  library: 'jquery-ui',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Schaden melden – Hausverwaltung Ostrand</title>
<link rel="stylesheet" href="/lib/jquery-ui/dist/themes/base/jquery-ui.min.css">
<script src="/lib/jquery/dist/jquery.min.js"></script>
<script src="/lib/jquery-ui/dist/jquery-ui.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Hausverwaltung Ostrand</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Schaden melden</h1><form id="f">
<p><label for="raum">Raum</label><br><input id="raum" name="raum" size="32"></p>
<button id="go">Meldung absenden</button></form><p id="result" role="status"></p></main>
<div id="d" title="Ausfüllhilfe" hidden><p>Geben Sie den Raum möglichst genau an. Bei Wasserschäden rufen Sie bitte zusätzlich den Notdienst.</p></div>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Meldung aufgenommen"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
once('input', () => $('#d').dialog({ width: 420, closeText: 'Hilfe ausblenden', position: { my: 'left-10 top-8', at: 'left top', of: '#go' } }));
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Raum' },
      value: 'Keller',
      expect: { value: 'Keller' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Meldung absenden' },
      expect: { text: 'Meldung aufgenommen' },
    },
  ],
  outcome: 'completes',
  writes: ['/save raum=Keller'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Raum', exact: true }).fill('Keller');
    await page.getByRole('button', { name: 'Hilfe ausblenden', exact: true }).click();
    await page.getByRole('button', { name: 'Meldung absenden', exact: true }).click();
    await page.getByText('Meldung aufgenommen', { exact: true }).waitFor();
  },
};
