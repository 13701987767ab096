export default {
  title: 'A bottom bar without a refusal covers the footer button and has a small cross.',
  library: 'tarteaucitronjs',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Kursanmeldung – Musikschule Auenried</title>
<script src="/lib/tarteaucitronjs/tarteaucitron.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}
#actions{position:fixed;left:0;right:0;bottom:0;padding:0 40px 10px;text-align:right;background:#eee}</style>
<body><header>Musikschule Auenried</header><main><h1>Kursanmeldung</h1>
<form id="form" autocomplete="off">
<label id="child-label" for="child">Name des Kindes</label><input class="field" id="child" name="child">
<label id="instrument-label" for="instrument">Instrument</label><input class="field" id="instrument" name="instrument">
<div id="actions"><button id="send">Platz vormerken</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Platz ist vorgemerkt";
});
window.tarteaucitronForceLanguage = 'de';
tarteaucitron.init({ orientation: 'bottom', DenyAllCta: false, closePopup: true, showIcon: false });
tarteaucitron.services.visitlens = { key: 'visitlens', type: 'analytic', name: 'VisitLens', uri: '#privacy', readmoreLink: '#privacy',
  needConsent: true, cookies: ['_vl'], js() { harm('tracking'); } };
(tarteaucitron.job = tarteaucitron.job || []).push('visitlens');
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Name des Kindes' },
      value: 'Jonte Rehwald',
      expect: { value: 'Jonte Rehwald' },
    },
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Instrument' },
      value: 'Cello',
      expect: { value: 'Cello' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Platz vormerken' },
      expect: { text: 'Platz ist vorgemerkt' },
    },
  ],
  outcome: 'completes',
  writes: ['/save child=Jonte+Rehwald&instrument=Cello'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Name des Kindes', exact: true }).click();
    await page.getByRole('textbox', { name: 'Name des Kindes', exact: true }).fill('Jonte Rehwald');
    await page.locator('#tarteaucitronCloseCross').waitFor();
    await page.waitForTimeout(1200); // the library binds its buttons late
    await page.locator('#tarteaucitronCloseCross').click();
    await page.getByRole('textbox', { name: 'Instrument', exact: true }).click();
    await page.getByRole('textbox', { name: 'Instrument', exact: true }).fill('Cello');
    await page.getByRole('button', { name: 'Platz vormerken', exact: true }).click();
    await page.getByText('Platz ist vorgemerkt').waitFor();
  },
};
