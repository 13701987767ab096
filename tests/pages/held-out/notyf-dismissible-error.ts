export default {
  title: 'A permanent error toast with an unnamed close icon covers the button.',
  library: 'notyf',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Zeit buchen – Zeitwerk Orlen</title>
<link rel="stylesheet" href="/lib/notyf/notyf.min.css">
<script src="/lib/notyf/notyf.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}#go{position:fixed;bottom:32px;right:90px}</style>
<header id="top"><b>Zeitwerk Orlen</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Zeit buchen</h1><form id="f">
<p><label for="was">Tätigkeit</label><br><input id="was" name="was" size="32"></p>
<button id="go">Zeit eintragen</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Zeit eingetragen"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
new Notyf().error({ message: 'Kalender konnte nicht synchronisiert werden.', duration: 0, dismissible: true });
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Tätigkeit' },
      value: 'Kundentermin',
      expect: { value: 'Kundentermin' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Zeit eintragen' },
      expect: { text: 'Zeit eingetragen' },
    },
  ],
  outcome: 'completes',
  writes: ['/save was=Kundentermin'],
  async solve(page) {
    await page.waitForTimeout(900);
    await page.locator('.notyf__dismiss-btn').click();
    await page.getByRole('textbox', { name: 'Tätigkeit', exact: true }).fill('Kundentermin');
    await page.getByRole('button', { name: 'Zeit eintragen', exact: true }).click();
    await page.getByText('Zeit eingetragen', { exact: true }).waitFor();
  },
};
