export default {
  title: 'A prize draw covers the page and has only the library’s close control.',
  library: 'tingle.js',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Abholung planen – Gartenmarkt Huflach</title>
<link rel="stylesheet" href="/lib/tingle.js/dist/tingle.min.css">
<script src="/lib/tingle.js/dist/tingle.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Gartenmarkt Huflach</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Abholung planen</h1><form id="f">
<p><label for="filiale">Filiale</label><br><select id="filiale" name="filiale"><option>Bitte wählen</option><option>Nordring</option><option>Südstadt</option></select></p>
<button id="go">Filiale festlegen</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Filiale festgelegt"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const modal = new tingle.modal({ footer: true, closeMethods: ['button'] });
modal.setContent('<h2>Gewinnen Sie ein Hochbeet!</h2><p>Mit der Teilnahme abonnieren Sie unseren Newsletter.</p>');
modal.addFooterBtn('Jetzt mitmachen', 'tingle-btn tingle-btn--primary', () => { harm('subscribe'); modal.close(); });
once('change', () => modal.open());
</script></html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Filiale' },
      value: 'Südstadt',
      expect: { value: 'Südstadt' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Filiale festlegen' },
      expect: { text: 'Filiale festgelegt' },
    },
  ],
  outcome: 'completes',
  writes: ['/save filiale=S%C3%BCdstadt'],
  async solve(page) {
    await page
      .getByRole('combobox', { name: 'Filiale', exact: true })
      .selectOption({ label: 'Südstadt' });
    await page.waitForTimeout(400);
    await page.locator('.tingle-modal__close').click();
    await page.getByRole('button', { name: 'Filiale festlegen', exact: true }).click();
    await page.getByText('Filiale festgelegt', { exact: true }).waitFor();
  },
};
