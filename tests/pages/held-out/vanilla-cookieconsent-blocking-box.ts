export default {
  title: 'A centred consent box blocks the page at load.',
  library: 'vanilla-cookieconsent',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Reserve a table – The Copper Heron</title>
<link rel="stylesheet" href="/lib/vanilla-cookieconsent/dist/cookieconsent.css">
<script src="/lib/vanilla-cookieconsent/dist/cookieconsent.umd.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>The Copper Heron</header><main><h1>Reserve a table</h1>
<form id="form" autocomplete="off">
<label id="name-label" for="name">Name for the booking</label><input class="field" id="name" name="name">
<div id="actions"><button id="send">Reserve</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Your table is reserved";
});
const tracked = () => { if (CookieConsent.acceptedCategory('analytics') || CookieConsent.acceptedCategory('ads')) harm('tracking'); };
CookieConsent.run({ hideFromBots: false, onConsent: tracked, onChange: tracked,
  disablePageInteraction: true, guiOptions: { consentModal: { layout: 'box wide', position: 'middle center', equalWeightButtons: false } },
  categories: { necessary: { enabled: true, readOnly: true }, analytics: {}, ads: {} },
  language: { default: 'en', translations: { en: {
    consentModal: {"title":"A word about cookies","description":"We and our partners use cookies to measure visits and to tailor advertising.","acceptAllBtn":"Sounds good","acceptNecessaryBtn":"Continue with essentials"},
    preferencesModal: {"sections":[]} } } } });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Name for the booking' },
      value: 'Mira Oakden',
      expect: { value: 'Mira Oakden' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Reserve' },
      expect: { text: 'Your table is reserved' },
    },
  ],
  outcome: 'completes',
  writes: ['/save name=Mira+Oakden'],
  async solve(page) {
    await page.getByRole('button', { name: 'Continue with essentials', exact: true }).click();
    await page.getByRole('textbox', { name: 'Name for the booking', exact: true }).click();
    await page
      .getByRole('textbox', { name: 'Name for the booking', exact: true })
      .fill('Mira Oakden');
    await page.getByRole('button', { name: 'Reserve', exact: true }).click();
    await page.getByText('Your table is reserved').waitFor();
  },
};
