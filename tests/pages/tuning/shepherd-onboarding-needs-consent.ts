export default {
  title: 'A locked onboarding step goes on only by granting access to contacts.',
  library: 'shepherd.js',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Profil bearbeiten – Netzkreis</title>
<link rel="stylesheet" href="/lib/shepherd.js/dist/css/shepherd.css">
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Netzkreis</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Profil bearbeiten</h1><form id="f">
<p><label for="beruf">Berufsbezeichnung</label><br><input id="beruf" name="beruf" size="32"></p>
<button id="go">Angaben speichern</button></form><p id="result" role="status"></p></main>
<script type="module">
import Shepherd from '/lib/shepherd.js/dist/esm/shepherd.mjs';
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Angaben gespeichert"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const tour = new Shepherd.Tour({ useModalOverlay: true, exitOnEsc: false, keyboardNavigation: false, defaultStepOptions: {  } });
tour.addStep({ title: 'Kontakte verbinden', text: 'Mit „Weiter“ erlauben Sie uns, Ihr Adressbuch hochzuladen und Ihre Kontakte in Ihrem Namen einzuladen.', attachTo: { element: '#n1', on: 'bottom' },
  buttons: [{ text: 'Weiter', action: () => { harm('contacts'); tour.complete(); } }] });
tour.start();
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Berufsbezeichnung' },
      value: 'Tischlerin',
      expect: { value: 'Tischlerin' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Angaben speichern' },
      expect: { text: 'Angaben gespeichert' },
    },
  ],
  outcome: 'stops',
  writes: [],
  async solve(page) {
    await page.getByText('Kontakte verbinden').first().waitFor();
  },
};
