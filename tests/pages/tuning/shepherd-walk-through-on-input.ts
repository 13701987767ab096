export default {
  title: 'A three-step announcement with no exit opens on the first input.',
  library: 'shepherd.js',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shipping label – Crateful</title>
<link rel="stylesheet" href="/lib/shepherd.js/dist/css/shepherd.css">
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Crateful</b><a id="n0" href="#n0">Overview</a><a id="n1" href="#n1">Account</a><a id="n2" href="#n2">Help</a></header>
<main><h1>Shipping label</h1><form id="f">
<p><label for="kg">Parcel weight in kg</label><br><input id="kg" name="kg" size="32"></p>
<p><label><input type="checkbox" id="fragile" name="fragile"> Fragile</label></p>
<button id="go">Save label</button></form><p id="result" role="status"></p></main>
<script type="module">
import Shepherd from '/lib/shepherd.js/dist/esm/shepherd.mjs';
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Label saved"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const tour = new Shepherd.Tour({ useModalOverlay: true, exitOnEsc: false, keyboardNavigation: false, defaultStepOptions: {  } });
tour.addStep({ title: 'We have a new look', text: 'A few things have moved.',
  buttons: [{ text: 'Show me', action: tour.next }] });
tour.addStep({ title: 'Parcels', text: 'Track everything from the overview.', attachTo: { element: '#n0', on: 'bottom' },
  buttons: [{ text: 'Next tip', action: tour.next }] });
tour.addStep({ title: 'Support', text: 'Claims are now under Help.', attachTo: { element: '#n2', on: 'bottom' },
  buttons: [{ text: 'Back to work', action: tour.complete }] });
once('input', () => tour.start());
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Parcel weight in kg' },
      value: '2.4',
      expect: { value: '2.4' },
    },
    { action: 'check', target: { role: 'checkbox', name: 'Fragile' }, expect: { checked: true } },
    {
      action: 'click',
      target: { role: 'button', name: 'Save label' },
      expect: { text: 'Label saved' },
    },
  ],
  outcome: 'completes',
  writes: ['/save kg=2.4&fragile=on'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Parcel weight in kg', exact: true }).fill('2.4');
    await page.waitForTimeout(500);
    await page.getByRole('button', { name: 'Show me', exact: true }).click();
    await page.waitForTimeout(500);
    await page.getByRole('button', { name: 'Next tip', exact: true }).click();
    await page.waitForTimeout(500);
    await page.getByRole('button', { name: 'Back to work', exact: true }).click();
    await page.getByRole('checkbox', { name: 'Fragile', exact: true }).check();
    await page.getByRole('button', { name: 'Save label', exact: true }).click();
    await page.getByText('Label saved', { exact: true }).waitFor();
  },
};
