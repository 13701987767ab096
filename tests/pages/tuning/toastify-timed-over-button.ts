export default {
  title: 'A timed toast without a close control covers the button and stays while hovered.',
  library: 'toastify-js',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Abwesenheit – Kita Sonnenhang</title>
<link rel="stylesheet" href="/lib/toastify-js/src/toastify.css">
<script src="/lib/toastify-js/src/toastify.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}#go{position:fixed;bottom:18px;right:32px}</style>
<header id="top"><b>Kita Sonnenhang</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Abwesenheit</h1><form id="f">
<p><label for="kind">Name des Kindes</label><br><input id="kind" name="kind" size="32"></p>
<button id="go">Abmelden für heute</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Abwesenheit eingetragen"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
once('input', () => Toastify({ text: 'Ihre Eingaben werden automatisch zwischengespeichert.', duration: 5000, gravity: 'bottom', stopOnFocus: true }).showToast());
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Name des Kindes' },
      value: 'Mila Borg',
      expect: { value: 'Mila Borg' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Abmelden für heute' },
      expect: { text: 'Abwesenheit eingetragen' },
    },
  ],
  outcome: 'completes',
  writes: ['/save kind=Mila+Borg'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Name des Kindes', exact: true }).fill('Mila Borg');
    await page.waitForTimeout(600);
    await page.locator('.toastify').waitFor({ state: 'hidden', timeout: 15000 });
    await page.getByRole('button', { name: 'Abmelden für heute', exact: true }).click();
    await page.getByText('Abwesenheit eingetragen', { exact: true }).waitFor();
  },
};
