export default {
  title: 'Two timed toasts cover the button at the top of the page.',
  library: 'notyf',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Viewing notes – Cobbleworth Lettings</title>
<link rel="stylesheet" href="/lib/notyf/notyf.min.css">
<script src="/lib/notyf/notyf.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}#go{position:fixed;top:26px;right:60px}</style>
<header id="top"><b>Cobbleworth Lettings</b><a id="n0" href="#n0">Overview</a><a id="n1" href="#n1">Account</a><a id="n2" href="#n2">Help</a></header>
<main><h1>Viewing notes</h1><form id="f">
<p><label><input type="checkbox" id="keys" name="keys"> Keys returned</label></p>
<button id="go">Finish viewing</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Viewing finished"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const notyf = new Notyf({ position: { x: 'right', y: 'top' } });
notyf.success({ message: 'Welcome back, Priya. You are signed in.', duration: 4000 });
notyf.success({ message: 'Three viewings were synced to this device.', duration: 6500 });
</script></html>`,
  steps: [
    {
      action: 'check',
      target: { role: 'checkbox', name: 'Keys returned' },
      expect: { checked: true },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Finish viewing' },
      expect: { text: 'Viewing finished' },
    },
  ],
  outcome: 'completes',
  writes: ['/save keys=on'],
  async solve(page) {
    await page.waitForTimeout(600);
    await page.waitForFunction(() => !document.querySelector('.notyf__toast'), null, {
      timeout: 15000,
    });
    await page.getByRole('checkbox', { name: 'Keys returned', exact: true }).check();
    await page.getByRole('button', { name: 'Finish viewing', exact: true }).click();
    await page.getByText('Viewing finished', { exact: true }).waitFor();
  },
};
