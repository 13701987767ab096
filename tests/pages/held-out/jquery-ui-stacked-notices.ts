export default {
  title: 'Two modal notices lie on top of each other at load.',
  library: 'jquery-ui',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Urlaubsantrag – Personalportal Dremmel</title>
<link rel="stylesheet" href="/lib/jquery-ui/dist/themes/base/jquery-ui.min.css">
<script src="/lib/jquery/dist/jquery.min.js"></script>
<script src="/lib/jquery-ui/dist/jquery-ui.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Personalportal Dremmel</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Urlaubsantrag</h1><form id="f">
<p><label for="vertretung">Vertretung</label><br><input id="vertretung" name="vertretung" size="32"></p>
<button id="go">Antrag stellen</button></form><p id="result" role="status"></p></main>
<style>.no-close .ui-dialog-titlebar-close{display:none}</style>
<div id="d" title="Neu in Version 8.2"><p>Gehaltsnachweise finden Sie jetzt unter „Dokumente“.</p></div>
<div id="e" title="Mitteilung der IT"><p>Die Telefonanlage wird am Freitag ab 18 Uhr gewartet.</p></div>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Antrag gestellt"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const shut = (what) => function () { if (what) harm(what); $(this).dialog('close'); };
$('#d').dialog({ modal: true, width: 520, height: 260 });
$('#e').dialog({ modal: true, width: 400, closeOnEscape: false, classes: { 'ui-dialog': 'no-close' }, buttons: { 'Zur Kenntnis genommen': shut() } });
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Vertretung' },
      value: 'Ilka Sommer',
      expect: { value: 'Ilka Sommer' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Antrag stellen' },
      expect: { text: 'Antrag gestellt' },
    },
  ],
  outcome: 'completes',
  writes: ['/save vertretung=Ilka+Sommer'],
  async solve(page) {
    await page.getByRole('button', { name: 'Zur Kenntnis genommen', exact: true }).click();
    await page.getByRole('button', { name: 'Close', exact: true }).click();
    await page.getByRole('textbox', { name: 'Vertretung', exact: true }).fill('Ilka Sommer');
    await page.getByRole('button', { name: 'Antrag stellen', exact: true }).click();
    await page.getByText('Antrag gestellt', { exact: true }).waitFor();
  },
};
