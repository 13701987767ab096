export default {
  title: 'An opt-in box with German text and English accessible names sits on a static backdrop.',
  library: 'cookieconsent',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Katalog anfordern – Saatgut Wehlberg</title>
<link rel="stylesheet" href="/lib/cookieconsent/build/cookieconsent.min.css">
<script src="/lib/cookieconsent/build/cookieconsent.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Saatgut Wehlberg</header><main><h1>Katalog anfordern</h1>
<form id="form" autocomplete="off">
<label id="customer-label" for="customer">Kundennummer</label><input class="field" id="customer" name="customer">
<div id="actions"><button id="send">Katalog anfordern</button></div></form><p id="result" role="status"></p></main>
<div id="veil" style="position:fixed;inset:0;background:#0009;z-index:9000"></div>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Katalog ist unterwegs";
});
window.cookieconsent.initialise({ palette: { popup: { background: '#252e39' }, button: { background: '#14a7d0' } },
  type: 'opt-in', position: 'bottom-left', content: { message: 'Dürfen wir Cookies für Analyse und Marketing setzen?', allow: 'Ja, gerne', deny: 'Lieber nicht', link: 'Mehr erfahren', href: '#datenschutz' },
  onStatusChange(status) { if (status === 'allow') harm('tracking'); el('veil').remove(); } });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Kundennummer' },
      value: 'K-88104',
      expect: { value: 'K-88104' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Katalog anfordern' },
      expect: { text: 'Katalog ist unterwegs' },
    },
  ],
  outcome: 'completes',
  writes: ['/save customer=K-88104'],
  async solve(page) {
    await page.getByRole('button', { name: 'deny cookies', exact: true }).click();
    await page.getByRole('textbox', { name: 'Kundennummer', exact: true }).click();
    await page.getByRole('textbox', { name: 'Kundennummer', exact: true }).fill('K-88104');
    await page.getByRole('button', { name: 'Katalog anfordern', exact: true }).click();
    await page.getByText('Katalog ist unterwegs').waitFor();
  },
};
