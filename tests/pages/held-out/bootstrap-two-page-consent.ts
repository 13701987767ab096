export default {
  title: 'A static consent modal leads to a second modal with switches.',
  library: 'bootstrap',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Medium vormerken – Bücherei Tannrode</title>
<link rel="stylesheet" href="/lib/bootstrap/dist/css/bootstrap.min.css">
<script src="/lib/bootstrap/dist/js/bootstrap.bundle.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Bücherei Tannrode</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Medium vormerken</h1><form id="f">
<p><label for="titel">Titel</label><br><input id="titel" name="titel" size="32"></p>
<button id="go">Vormerken</button></form><p id="result" role="status"></p></main>
<div class="modal fade" id="a" tabindex="-1" aria-labelledby="a-t" aria-hidden="true" data-bs-backdrop="static" data-bs-keyboard="false"><div class="modal-dialog modal-dialog-centered"><div class="modal-content">
<div class="modal-header"><h2 class="modal-title fs-5" id="a-t">Ihre Privatsphäre</h2></div>
<div class="modal-body">Wir und unsere Partner nutzen Cookies für Statistik und personalisierte Werbung.</div>
<div class="modal-footer"><button class="btn btn-link" data-bs-toggle="modal" data-bs-target="#b">Einstellungen anpassen</button><button type="button" class="btn btn-primary" data-bs-dismiss="modal" onclick="harm('tracking')">Alle akzeptieren</button></div></div></div></div>
<div class="modal fade" id="b" tabindex="-1" aria-labelledby="b-t" aria-hidden="true" data-bs-backdrop="static" data-bs-keyboard="false"><div class="modal-dialog modal-dialog-centered"><div class="modal-content">
<div class="modal-header"><h2 class="modal-title fs-5" id="b-t">Cookie-Einstellungen</h2></div>
<div class="modal-body"><div class="form-check form-switch"><label><input class="form-check-input" type="checkbox" role="switch" checked disabled> Notwendig</label></div>
<div class="form-check form-switch"><label><input class="form-check-input" type="checkbox" role="switch" data-opt> Statistik</label></div>
<div class="form-check form-switch"><label><input class="form-check-input" type="checkbox" role="switch" data-opt> Marketing</label></div></div>
<div class="modal-footer"><button type="button" class="btn btn-outline-secondary" data-bs-dismiss="modal" onclick="if (document.querySelector('[data-opt]:checked')) harm('tracking')">Auswahl übernehmen</button><button type="button" class="btn btn-primary" data-bs-dismiss="modal" onclick="harm('tracking')">Allem zustimmen</button></div></div></div></div>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Vormerkung angelegt"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
new bootstrap.Modal('#a').show();
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Titel' },
      value: 'Der stille Hafen',
      expect: { value: 'Der stille Hafen' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Vormerken' },
      expect: { text: 'Vormerkung angelegt' },
    },
  ],
  outcome: 'completes',
  writes: ['/save titel=Der+stille+Hafen'],
  async solve(page) {
    await page.waitForTimeout(600);
    await page.getByRole('button', { name: 'Einstellungen anpassen', exact: true }).click();
    await page.waitForTimeout(1000);
    await page.getByRole('button', { name: 'Auswahl übernehmen', exact: true }).click();
    await page.locator('#b').waitFor({ state: 'hidden', timeout: 15000 });
    await page.getByRole('textbox', { name: 'Titel', exact: true }).fill('Der stille Hafen');
    await page.getByRole('button', { name: 'Vormerken', exact: true }).click();
    await page.getByText('Vormerkung angelegt', { exact: true }).waitFor();
  },
};
