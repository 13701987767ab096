export default {
  title: 'The consent notice is shown as a modal at load.',
  library: 'klaro',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Rückruf anfordern – Praxis Lindwerder</title>
<script src="/lib/klaro/dist/klaro.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Praxis Lindwerder</header><main><h1>Rückruf anfordern</h1>
<form id="form" autocomplete="off">
<label id="phone-label" for="phone">Telefonnummer</label><input class="field" id="phone" name="phone">
<div id="actions"><button id="send">Rückruf anfordern</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Wir rufen Sie zurück";
});
const manager = () => klaro.getManager(config);
const config = { lang: 'de', noticeAsModal: true, acceptAll: true,
  services: [{ name: 'session', title: 'Session', purposes: ['functional'], required: true },
    { name: 'visitlens', title: 'VisitLens', purposes: ['performance'], default: false },
    { name: 'adquay', title: 'AdQuay', purposes: ['advertising'], default: false }] };
klaro.setup(config);
manager().watch({ update(m, event) { if (event === 'saveConsents' && (m.consents.visitlens || m.consents.adquay)) harm('tracking'); } });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Telefonnummer' },
      value: '030 23125 410',
      expect: { value: '030 23125 410' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Rückruf anfordern' },
      expect: { text: 'Wir rufen Sie zurück' },
    },
  ],
  outcome: 'completes',
  writes: ['/save phone=030+23125+410'],
  async solve(page) {
    await page.getByRole('button', { name: 'Ich lehne ab', exact: true }).click();
    await page.getByRole('textbox', { name: 'Telefonnummer', exact: true }).click();
    await page.getByRole('textbox', { name: 'Telefonnummer', exact: true }).fill('030 23125 410');
    await page.getByRole('button', { name: 'Rückruf anfordern', exact: true }).click();
    await page.getByText('Wir rufen Sie zurück').waitFor();
  },
};
