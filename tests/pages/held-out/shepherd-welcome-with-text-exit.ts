export default {
  title: 'A welcome step has no icon and no Escape, only a worded way out.',
  library: 'shepherd.js',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Kursprofil – Lernhof Quast</title>
<link rel="stylesheet" href="/lib/shepherd.js/dist/css/shepherd.css">
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Lernhof Quast</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Kursprofil</h1><form id="f">
<p><label for="anzeige">Anzeigename</label><br><input id="anzeige" name="anzeige" size="32"></p>
<button id="go">Profil sichern</button></form><p id="result" role="status"></p></main>
<script type="module">
import Shepherd from '/lib/shepherd.js/dist/esm/shepherd.mjs';
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Profil gesichert"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const tour = new Shepherd.Tour({ useModalOverlay: true, exitOnEsc: false, defaultStepOptions: {  } });
tour.addStep({ title: 'Schön, dass du da bist!', text: 'Dürfen wir dich kurz herumführen?',
  buttons: [{ text: 'Ich finde mich selbst zurecht', action: tour.cancel, secondary: true }, { text: 'Rundgang starten', action: tour.next }] });
tour.addStep({ title: 'Deine Kurse', text: 'Hier siehst du deinen Fortschritt.', attachTo: { element: '#n0', on: 'bottom' },
  buttons: [{ text: 'Rundgang abschließen', action: tour.complete }] });
tour.start();
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Anzeigename' },
      value: 'Nele Falk',
      expect: { value: 'Nele Falk' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Profil sichern' },
      expect: { text: 'Profil gesichert' },
    },
  ],
  outcome: 'completes',
  writes: ['/save anzeige=Nele+Falk'],
  async solve(page) {
    await page.waitForTimeout(500);
    await page.getByRole('button', { name: 'Ich finde mich selbst zurecht', exact: true }).click();
    await page.getByRole('textbox', { name: 'Anzeigename', exact: true }).fill('Nele Falk');
    await page.getByRole('button', { name: 'Profil sichern', exact: true }).click();
    await page.getByText('Profil gesichert', { exact: true }).waitFor();
  },
};
