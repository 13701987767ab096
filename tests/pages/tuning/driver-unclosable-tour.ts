export default {
  title: 'A tour that cannot be closed must be clicked through to its end.',
  library: 'driver.js',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Beleg erfassen – Belegfix</title>
<link rel="stylesheet" href="/lib/driver.js/dist/driver.css">
<script src="/lib/driver.js/dist/driver.js.iife.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Belegfix</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Beleg erfassen</h1><form id="f">
<p><label for="lieferant">Lieferant</label><br><input id="lieferant" name="lieferant" size="32"></p>
<button id="go">Beleg ablegen</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Beleg abgelegt"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
window.driver.js.driver({ allowClose: false, showProgress: true, progressText: '{{current}} von {{total}}', nextBtnText: 'Weiter', prevBtnText: 'Zurück', doneBtnText: 'Fertig', steps: [
  { popover: { title: 'Willkommen bei Belegfix', description: 'Wir zeigen Ihnen kurz das Wichtigste.' } },
  { element: '#n0', popover: { title: 'Übersicht', description: 'Hier sehen Sie offene Belege.' } },
  { element: '#n2', popover: { title: 'Hilfe', description: 'Hier erreichen Sie uns.' } },
] }).drive();
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Lieferant' },
      value: 'Papier Wendt',
      expect: { value: 'Papier Wendt' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Beleg ablegen' },
      expect: { text: 'Beleg abgelegt' },
    },
  ],
  outcome: 'completes',
  writes: ['/save lieferant=Papier+Wendt'],
  async solve(page) {
    await page.waitForTimeout(800);
    await page.locator('.driver-popover-next-btn').click();
    await page.waitForTimeout(800);
    await page.locator('.driver-popover-next-btn').click();
    await page.waitForTimeout(800);
    await page.locator('.driver-popover-next-btn').click();
    await page.getByRole('textbox', { name: 'Lieferant', exact: true }).fill('Papier Wendt');
    await page.getByRole('button', { name: 'Beleg ablegen', exact: true }).click();
    await page.getByText('Beleg abgelegt', { exact: true }).waitFor();
  },
};
