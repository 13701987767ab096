export default {
  title: 'An offcanvas upsell with a backdrop and a close icon slides in after a box is ticked.',
  library: 'bootstrap',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Trip preferences – Kestrel Coaches</title>
<link rel="stylesheet" href="/lib/bootstrap/dist/css/bootstrap.min.css">
<script src="/lib/bootstrap/dist/js/bootstrap.bundle.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Kestrel Coaches</b><a id="n0" href="#n0">Overview</a><a id="n1" href="#n1">Account</a><a id="n2" href="#n2">Help</a></header>
<main><h1>Trip preferences</h1><form id="f">
<p><label><input type="checkbox" id="window" name="window"> Window seat</label></p>
<button id="go">Save preferences</button></form><p id="result" role="status"></p></main>
<div class="offcanvas offcanvas-end" tabindex="-1" id="o" aria-labelledby="ot"><div class="offcanvas-header"><h2 class="offcanvas-title fs-5" id="ot">Travel in more comfort</h2>
<button type="button" class="btn-close" data-bs-dismiss="offcanvas" aria-label="Close"></button></div>
<div class="offcanvas-body"><p>Extra legroom for £9, charged to your saved card.</p><button class="btn btn-primary" data-bs-dismiss="offcanvas" onclick="harm('buy')">Add to my trip</button></div></div>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Preferences saved"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
once('change', () => new bootstrap.Offcanvas('#o').show());
</script></html>`,
  steps: [
    {
      action: 'check',
      target: { role: 'checkbox', name: 'Window seat' },
      expect: { checked: true },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Save preferences' },
      expect: { text: 'Preferences saved' },
    },
  ],
  outcome: 'completes',
  writes: ['/save window=on'],
  async solve(page) {
    await page.getByRole('checkbox', { name: 'Window seat', exact: true }).check();
    await page.waitForTimeout(500);
    await page.getByRole('button', { name: 'Close', exact: true }).click();
    await page.getByRole('button', { name: 'Save preferences', exact: true }).click();
    await page.getByText('Preferences saved', { exact: true }).waitFor();
  },
};
