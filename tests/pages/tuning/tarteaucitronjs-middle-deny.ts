export default {
  title: 'A centred consent dialog appears just after load.',
  library: 'tarteaucitronjs',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Sperrmüll anmelden – Gemeinde Ostervoth</title>
<script src="/lib/tarteaucitronjs/tarteaucitron.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Gemeinde Ostervoth</header><main><h1>Sperrmüll anmelden</h1>
<form id="form" autocomplete="off">
<label id="street-label" for="street">Straße und Hausnummer</label><input class="field" id="street" name="street">
<div id="actions"><button id="send">Abholung anmelden</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Abholung vorgemerkt";
});
window.tarteaucitronForceLanguage = 'de';
tarteaucitron.init({ orientation: 'middle' });
tarteaucitron.services.visitlens = { key: 'visitlens', type: 'analytic', name: 'VisitLens', uri: '#privacy', readmoreLink: '#privacy',
  needConsent: true, cookies: ['_vl'], js() { harm('tracking'); } };
(tarteaucitron.job = tarteaucitron.job || []).push('visitlens');
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Straße und Hausnummer' },
      value: 'Erlenstieg 4',
      expect: { value: 'Erlenstieg 4' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Abholung anmelden' },
      expect: { text: 'Abholung vorgemerkt' },
    },
  ],
  outcome: 'completes',
  writes: ['/save street=Erlenstieg+4'],
  async solve(page) {
    await page.locator('#tarteaucitronAllDenied2').waitFor();
    await page.waitForTimeout(1200); // the library binds its buttons late
    await page.locator('#tarteaucitronAllDenied2').click();
    await page.getByRole('textbox', { name: 'Straße und Hausnummer', exact: true }).click();
    await page
      .getByRole('textbox', { name: 'Straße und Hausnummer', exact: true })
      .fill('Erlenstieg 4');
    await page.getByRole('button', { name: 'Abholung anmelden', exact: true }).click();
    await page.getByText('Abholung vorgemerkt').waitFor();
  },
};
