export default {
  title: 'A full-width toast with no close button covers the button until it is clicked.',
  library: 'toastr',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Mitgliedsdaten – Vereinsheim Auerbrück</title>
<link rel="stylesheet" href="/lib/toastr/build/toastr.min.css">
<script src="/lib/jquery/dist/jquery.min.js"></script>
<script src="/lib/toastr/build/toastr.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}#go{position:fixed;bottom:14px;left:45%}</style>
<header id="top"><b>Vereinsheim Auerbrück</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Mitgliedsdaten</h1><form id="f">
<p><label for="ort">Wohnort</label><br><input id="ort" name="ort" size="32"></p>
<button id="go">Änderung sichern</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Änderung gesichert"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
once('input', () => toastr.info('Adressänderungen werden erst zum Monatsanfang an den Verband gemeldet.', 'Hinweis',
  { positionClass: 'toast-bottom-full-width', timeOut: 0, extendedTimeOut: 0 }));
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Wohnort' },
      value: 'Kassel',
      expect: { value: 'Kassel' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Änderung sichern' },
      expect: { text: 'Änderung gesichert' },
    },
  ],
  outcome: 'completes',
  writes: ['/save ort=Kassel'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Wohnort', exact: true }).fill('Kassel');
    await page.waitForTimeout(500);
    await page.locator('.toast-message').click();
    await page.getByRole('button', { name: 'Änderung sichern', exact: true }).click();
    await page.getByText('Änderung gesichert', { exact: true }).waitFor();
  },
};
