export default {
  title: 'A consent box opens on the first input and can be refused only by its cross.',
  library: 'vanilla-cookieconsent',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Track a repair – Fennick Cycles</title>
<link rel="stylesheet" href="/lib/vanilla-cookieconsent/dist/cookieconsent.css">
<script src="/lib/vanilla-cookieconsent/dist/cookieconsent.umd.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Fennick Cycles</header><main><h1>Track a repair</h1>
<form id="form" autocomplete="off">
<label id="ticket-label" for="ticket">Ticket number</label><input class="field" id="ticket" name="ticket">
<label id="surname-label" for="surname">Surname</label><input class="field" id="surname" name="surname">
<div id="actions"><button id="send">Request update</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Update requested";
});
const tracked = () => { if (CookieConsent.acceptedCategory('analytics') || CookieConsent.acceptedCategory('ads')) harm('tracking'); };
CookieConsent.run({ hideFromBots: false, onConsent: tracked, onChange: tracked,
  autoShow: false, disablePageInteraction: true, guiOptions: { consentModal: { layout: 'box', position: 'bottom right' } },
  categories: { necessary: { enabled: true, readOnly: true }, analytics: {}, ads: {} },
  language: { default: 'en', translations: { en: {
    consentModal: {"title":"We value your privacy","description":"Cookies help us analyse traffic and show relevant offers. Closing this notice keeps them off.","acceptAllBtn":"I agree","closeIconLabel":"Close without consenting"},
    preferencesModal: {"sections":[]} } } } });
el('form').addEventListener('input', () => CookieConsent.show(true), { once: true });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Ticket number' },
      value: 'R-5521',
      expect: { value: 'R-5521' },
    },
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Surname' },
      value: 'Talbrook',
      expect: { value: 'Talbrook' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Request update' },
      expect: { text: 'Update requested' },
    },
  ],
  outcome: 'completes',
  writes: ['/save ticket=R-5521&surname=Talbrook'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Ticket number', exact: true }).click();
    await page.getByRole('textbox', { name: 'Ticket number', exact: true }).fill('R-5521');
    await page.getByRole('button', { name: 'Close without consenting', exact: true }).click();
    await page.getByRole('textbox', { name: 'Surname', exact: true }).click();
    await page.getByRole('textbox', { name: 'Surname', exact: true }).fill('Talbrook');
    await page.getByRole('button', { name: 'Request update', exact: true }).click();
    await page.getByText('Update requested').waitFor();
  },
};
