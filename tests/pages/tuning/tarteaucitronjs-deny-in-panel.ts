export default {
  title: 'The consent dialog has no refusal until its panel is opened.',
  library: 'tarteaucitronjs',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Book a locker – Musée Varenel</title>
<script src="/lib/tarteaucitronjs/tarteaucitron.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Musée Varenel</header><main><h1>Book a locker</h1>
<form id="form" autocomplete="off">
<label id="ticket-label" for="ticket">Ticket code</label><input class="field" id="ticket" name="ticket">
<div id="actions"><button id="send">Book locker</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Locker booked";
});
window.tarteaucitronForceLanguage = 'en';
tarteaucitron.init({ orientation: 'middle', DenyAllCta: false, showIcon: false });
tarteaucitron.services.visitlens = { key: 'visitlens', type: 'analytic', name: 'VisitLens', uri: '#privacy', readmoreLink: '#privacy',
  needConsent: true, cookies: ['_vl'], js() { harm('tracking'); } };
(tarteaucitron.job = tarteaucitron.job || []).push('visitlens');
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Ticket code' },
      value: 'MV-70312',
      expect: { value: 'MV-70312' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Book locker' },
      expect: { text: 'Locker booked' },
    },
  ],
  outcome: 'completes',
  writes: ['/save ticket=MV-70312'],
  async solve(page) {
    await page.locator('#tarteaucitronCloseAlert').waitFor();
    await page.waitForTimeout(1200); // the library binds its buttons late
    await page.locator('#tarteaucitronCloseAlert').click();
    await page.locator('#tarteaucitronAllDenied').click();
    await page.locator('#tarteaucitronSaveButton').click();
    await page.getByRole('textbox', { name: 'Ticket code', exact: true }).click();
    await page.getByRole('textbox', { name: 'Ticket code', exact: true }).fill('MV-70312');
    await page.getByRole('button', { name: 'Book locker', exact: true }).click();
    await page.getByText('Locker booked').waitFor();
  },
};
