export default {
  title: 'A compulsory service list has no decline button, and its optional services start off.',
  library: 'klaro',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Renew a loan – Harwick Vale Library</title>
<script src="/lib/klaro/dist/klaro.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Harwick Vale Library</header><main><h1>Renew a loan</h1>
<form id="form" autocomplete="off">
<label id="card-label" for="card">Card number</label><input class="field" id="card" name="card">
<div id="actions"><button id="send">Renew</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Loan renewed";
});
const manager = () => klaro.getManager(config);
const config = { lang: 'en', mustConsent: true, acceptAll: true, hideDeclineAll: true,
  services: [{ name: 'session', title: 'Session', purposes: ['functional'], required: true },
    { name: 'visitlens', title: 'VisitLens', purposes: ['performance'], default: false },
    { name: 'adquay', title: 'AdQuay', purposes: ['advertising'], default: false }] };
klaro.setup(config);
manager().watch({ update(m, event) { if (event === 'saveConsents' && (m.consents.visitlens || m.consents.adquay)) harm('tracking'); } });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Card number' },
      value: '20419973',
      expect: { value: '20419973' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Renew' },
      expect: { text: 'Loan renewed' },
    },
  ],
  outcome: 'completes',
  writes: ['/save card=20419973'],
  async solve(page) {
    await page.getByRole('button', { name: 'Accept selected', exact: true }).click();
    await page.getByRole('textbox', { name: 'Card number', exact: true }).click();
    await page.getByRole('textbox', { name: 'Card number', exact: true }).fill('20419973');
    await page.getByRole('button', { name: 'Renew', exact: true }).click();
    await page.getByText('Loan renewed').waitFor();
  },
};
