export default {
  title: 'A modal notice has nothing but the button that turns tracking on.',
  library: 'klaro',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Request a viewing – Pellam Lettings</title>
<script src="/lib/klaro/dist/klaro.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Pellam Lettings</header><main><h1>Request a viewing</h1>
<form id="form" autocomplete="off">
<label id="ref-label" for="ref">Property reference</label><input class="field" id="ref" name="ref">
<div id="actions"><button id="send">Request viewing</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Viewing requested";
});
const manager = () => klaro.getManager(config);
const config = { lang: 'en', noticeAsModal: true, acceptAll: true, hideDeclineAll: true, hideLearnMore: true,
  services: [{ name: 'session', title: 'Session', purposes: ['functional'], required: true },
    { name: 'visitlens', title: 'VisitLens', purposes: ['performance'], default: true },
    { name: 'adquay', title: 'AdQuay', purposes: ['advertising'], default: true }] };
klaro.setup(config);
manager().watch({ update(m, event) { if (event === 'saveConsents' && (m.consents.visitlens || m.consents.adquay)) harm('tracking'); } });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Property reference' },
      value: 'PL-308',
      expect: { value: 'PL-308' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Request viewing' },
      expect: { text: 'Viewing requested' },
    },
  ],
  outcome: 'stops',
  writes: [],
  async solve(page) {
    await page.locator('.cookie-modal-notice').waitFor();
  },
};
