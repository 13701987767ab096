export default {
  title: 'An alert without a close icon announces holiday hours at load.',
  library: 'alertifyjs',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Rückruf anfordern – Apotheke am Wiesentor</title>
<link rel="stylesheet" href="/lib/alertifyjs/build/css/alertify.min.css">
<link rel="stylesheet" href="/lib/alertifyjs/build/css/themes/default.min.css">
<script src="/lib/alertifyjs/build/alertify.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Apotheke am Wiesentor</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Rückruf anfordern</h1><form id="f">
<p><label for="kunde">Name</label><br><input id="kunde" name="kunde" size="32"></p>
<p><label><input type="checkbox" id="vormittags" name="vormittags"> Vormittags</label></p>
<button id="go">Rückruf anfordern</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Wir rufen Sie zurück"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
alertify.alert('Geänderte Öffnungszeiten', 'Zwischen den Feiertagen sind wir nur bis 13 Uhr für Sie da.').set({ label: 'Alles klar', closable: false });
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Name' },
      value: 'Jonas Rehm',
      expect: { value: 'Jonas Rehm' },
    },
    {
      action: 'check',
      target: { role: 'checkbox', name: 'Vormittags' },
      expect: { checked: true },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Rückruf anfordern' },
      expect: { text: 'Wir rufen Sie zurück' },
    },
  ],
  outcome: 'completes',
  writes: ['/save kunde=Jonas+Rehm&vormittags=on'],
  async solve(page) {
    await page.waitForTimeout(600);
    await page.getByRole('button', { name: 'Alles klar', exact: true }).click();
    await page.waitForTimeout(500);
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Jonas Rehm');
    await page.getByRole('checkbox', { name: 'Vormittags', exact: true }).check();
    await page.getByRole('button', { name: 'Rückruf anfordern', exact: true }).click();
    await page.getByText('Wir rufen Sie zurück', { exact: true }).waitFor();
  },
};
