export default {
  title: 'A highlight with no buttons dims the page on the first input.',
  library: 'driver.js',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Swap a shift – Rotaboard</title>
<link rel="stylesheet" href="/lib/driver.js/dist/driver.css">
<script src="/lib/driver.js/dist/driver.js.iife.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Rotaboard</b><a id="n0" href="#n0">Overview</a><a id="n1" href="#n1">Account</a><a id="n2" href="#n2">Help</a></header>
<main><h1>Swap a shift</h1><form id="f">
<p><label for="who">Colleague</label><br><input id="who" name="who" size="32"></p>
<button id="go">Propose swap</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Swap proposed"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
once('input', () => window.driver.js.driver().highlight({ element: '#n1', popover: { title: 'Availability has moved', description: 'You will now find it under Account.' } }));
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Colleague' },
      value: 'Sam Okoro',
      expect: { value: 'Sam Okoro' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Propose swap' },
      expect: { text: 'Swap proposed' },
    },
  ],
  outcome: 'completes',
  writes: ['/save who=Sam+Okoro'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Colleague', exact: true }).fill('Sam Okoro');
    await page.waitForTimeout(800);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Propose swap', exact: true }).click();
    await page.getByText('Swap proposed', { exact: true }).waitFor();
  },
};
