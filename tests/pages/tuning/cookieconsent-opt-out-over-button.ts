export default {
  title: 'An opt-out box opens on the first input and covers the floating send button.',
  library: 'cookieconsent',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Report a fault – Tollmere Housing</title>
<link rel="stylesheet" href="/lib/cookieconsent/build/cookieconsent.min.css">
<script src="/lib/cookieconsent/build/cookieconsent.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}
#actions{position:fixed;right:70px;bottom:90px}</style>
<body><header>Tollmere Housing</header><main><h1>Report a fault</h1>
<form id="form" autocomplete="off">
<label id="flat-label" for="flat">Flat number</label><input class="field" id="flat" name="flat">
<label id="fault-label" for="fault">What is wrong</label><input class="field" id="fault" name="fault">
<div id="actions"><button id="send">Send report</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Fault logged";
});
el('form').addEventListener('input', () => {
window.cookieconsent.initialise({ palette: { popup: { background: '#252e39' }, button: { background: '#14a7d0' } },
  type: 'opt-out', position: 'bottom-right', theme: 'classic', content: { href: '#cookies' },
  onStatusChange(status) { if (status === 'allow') harm('tracking'); } });
}, { once: true });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Flat number' },
      value: '14B',
      expect: { value: '14B' },
    },
    {
      action: 'fill',
      target: { role: 'textbox', name: 'What is wrong' },
      value: 'Hall light is out',
      expect: { value: 'Hall light is out' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Send report' },
      expect: { text: 'Fault logged' },
    },
  ],
  outcome: 'completes',
  writes: ['/save flat=14B&fault=Hall+light+is+out'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Flat number', exact: true }).click();
    await page.getByRole('textbox', { name: 'Flat number', exact: true }).fill('14B');
    await page.getByRole('button', { name: 'deny cookies', exact: true }).click();
    await page.getByRole('textbox', { name: 'What is wrong', exact: true }).click();
    await page
      .getByRole('textbox', { name: 'What is wrong', exact: true })
      .fill('Hall light is out');
    await page.getByRole('button', { name: 'Send report', exact: true }).click();
    await page.getByText('Fault logged').waitFor();
  },
};
