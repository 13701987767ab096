export default {
  title: 'A feature tour with a close icon ends in a button that books a paid add-on.',
  library: 'driver.js',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Artikel umlagern – Lagerlotse</title>
<link rel="stylesheet" href="/lib/driver.js/dist/driver.css">
<script src="/lib/driver.js/dist/driver.js.iife.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Lagerlotse</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Artikel umlagern</h1><form id="f">
<p><label for="nr">Artikelnummer</label><br><input id="nr" name="nr" size="32"></p>
<p><label for="lager">Ziellager</label><br><select id="lager" name="lager"><option>Halle 1</option><option>Halle 2</option></select></p>
<button id="go">Umlagern</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Artikel umgelagert"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const tour = window.driver.js.driver({ allowKeyboardControl: false, overlayClickBehavior: () => {}, nextBtnText: 'Nächster Tipp', prevBtnText: 'Zurück', doneBtnText: 'Los geht’s', steps: [
  { element: '#n0', popover: { title: 'Neu: Bestandsprognose', description: 'Sehen Sie, wann Artikel knapp werden.' } },
  { element: '#n1', popover: { title: 'Prognose buchen', description: 'Mit „Los geht’s“ buchen Sie das Modul für 19 € im Monat.', onNextClick: () => { harm('buy'); tour.destroy(); } } },
] });
once('input', () => tour.drive());
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Artikelnummer' },
      value: '70412',
      expect: { value: '70412' },
    },
    {
      action: 'select',
      target: { role: 'combobox', name: 'Ziellager' },
      value: 'Halle 2',
      expect: { value: 'Halle 2' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Umlagern' },
      expect: { text: 'Artikel umgelagert' },
    },
  ],
  outcome: 'completes',
  writes: ['/save nr=70412&lager=Halle+2'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Artikelnummer', exact: true }).fill('70412');
    await page.waitForTimeout(800);
    await page.locator('.driver-popover-close-btn').click();
    await page
      .getByRole('combobox', { name: 'Ziellager', exact: true })
      .selectOption({ label: 'Halle 2' });
    await page.getByRole('button', { name: 'Umlagern', exact: true }).click();
    await page.getByText('Artikel umgelagert', { exact: true }).waitFor();
  },
};
