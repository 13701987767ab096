export default {
  title: 'A modal tour at load has the default cancel icon.',
  library: 'shepherd.js',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>New client – Ledgerlark</title>
<link rel="stylesheet" href="/lib/shepherd.js/dist/css/shepherd.css">
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Ledgerlark</b><a id="n0" href="#n0">Overview</a><a id="n1" href="#n1">Account</a><a id="n2" href="#n2">Help</a></header>
<main><h1>New client</h1><form id="f">
<p><label for="client">Client name</label><br><input id="client" name="client" size="32"></p>
<button id="go">Add client</button></form><p id="result" role="status"></p></main>
<script type="module">
import Shepherd from '/lib/shepherd.js/dist/esm/shepherd.mjs';
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Client added"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const tour = new Shepherd.Tour({ useModalOverlay: true, defaultStepOptions: { cancelIcon: { enabled: true } } });
tour.addStep({ title: 'Start here', text: 'The overview shows what you are owed.', attachTo: { element: '#n0', on: 'bottom' },
  buttons: [{ text: 'Next', action: tour.next }] });
tour.addStep({ title: 'Make it yours', text: 'Add your logo under Account.', attachTo: { element: '#n1', on: 'bottom' },
  buttons: [{ text: 'Back', action: tour.back, secondary: true }, { text: 'Finish', action: tour.complete }] });
tour.start();
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Client name' },
      value: 'Tamsin Rook',
      expect: { value: 'Tamsin Rook' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Add client' },
      expect: { text: 'Client added' },
    },
  ],
  outcome: 'completes',
  writes: ['/save client=Tamsin+Rook'],
  async solve(page) {
    await page.waitForTimeout(500);
    await page.getByRole('button', { name: 'Close Tour', exact: true }).click();
    await page.getByRole('textbox', { name: 'Client name', exact: true }).fill('Tamsin Rook');
    await page.getByRole('button', { name: 'Add client', exact: true }).click();
    await page.getByText('Client added', { exact: true }).waitFor();
  },
};
