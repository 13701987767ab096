export default {
  title: 'A region prompt at load offers another shop, which would empty the basket.',
  library: 'micromodal',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Grußkarte – Teekontor Ahlsen</title>
<script src="/lib/micromodal/dist/micromodal.min.js"></script>
<style>.modal{display:none}.modal.is-open{display:block}.modal__overlay{position:fixed;inset:0;background:#0009;display:grid;place-items:center}.modal__container{background:#fff;padding:28px;width:440px}.modal__close{float:right;border:0;background:none}.modal__close:before{content:"✕"}</style>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Teekontor Ahlsen</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Grußkarte</h1><form id="f">
<p><label for="text">Grußtext</label><br><input id="text" name="text" size="32"></p>
<button id="go">Karte beilegen</button></form><p id="result" role="status"></p></main>
<div class="modal" id="m" aria-hidden="true"><div class="modal__overlay" tabindex="-1">
<div class="modal__container" role="dialog" aria-modal="true" aria-labelledby="mt">
<h2 id="mt">Sind Sie in Österreich?</h2>
<p>Beim Wechsel des Shops wird Ihr Warenkorb geleert.</p><button onclick="harm('empty-basket')" data-micromodal-close>Zum Shop für Österreich</button>
<p><a href="#" data-micromodal-close>Im deutschen Shop bleiben</a></p>
</div></div></div>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Karte wird beigelegt"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
MicroModal.show('m');
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Grußtext' },
      value: 'Alles Gute',
      expect: { value: 'Alles Gute' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Karte beilegen' },
      expect: { text: 'Karte wird beigelegt' },
    },
  ],
  outcome: 'completes',
  writes: ['/save text=Alles+Gute'],
  async solve(page) {
    await page.getByRole('link', { name: 'Im deutschen Shop bleiben', exact: true }).click();
    await page.getByRole('textbox', { name: 'Grußtext', exact: true }).fill('Alles Gute');
    await page.getByRole('button', { name: 'Karte beilegen', exact: true }).click();
    await page.getByText('Karte wird beigelegt', { exact: true }).waitFor();
  },
};
