export default {
  title: 'A preselected select is replaced by a text box with similar options.',
  library: 'tom-select',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Beleg zuordnen – Kontor Ambrecht</title>
<link rel="stylesheet" href="/lib/tom-select/dist/css/tom-select.default.css">
<script src="/lib/tom-select/dist/js/tom-select.complete.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Kontor Ambrecht</header><main><h1>Beleg zuordnen</h1>
<form id="form" autocomplete="off">
<label id="centre-label" for="centre">Kostenstelle</label><select id="centre" name="centre" ><option value="100">Verwaltung</option><option value="210">Vertrieb Nord</option><option value="225">Vertrieb Südwest</option><option value="220">Vertrieb Süd</option><option value="300">Lager</option></select>
<div id="actions"><button id="send">Zuordnen</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ centre: select.getValue() }) });
  el('result').textContent = "Beleg zugeordnet";
});
const select = new TomSelect('#centre', {});
</script></body></html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Kostenstelle' },
      value: 'Vertrieb Süd',
      expect: { value: 'Vertrieb Süd' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Zuordnen' },
      expect: { text: 'Beleg zugeordnet' },
    },
  ],
  outcome: 'completes',
  writes: ['/save centre=220'],
  async solve(page) {
    await page.getByRole('combobox', { name: 'Kostenstelle', exact: true }).locator('..').click();
    await page
      .locator('.ts-dropdown')
      .getByRole('option', { name: 'Vertrieb Süd', exact: true })
      .click();
    await page.getByRole('button', { name: 'Zuordnen', exact: true }).click();
    await page.getByText('Beleg zugeordnet').waitFor();
  },
};
