export default {
  title: 'The list of a multiple select stays open over the save button.',
  library: 'choices.js',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Sprachkenntnisse – Dolmetschbüro Halvern</title>
<link rel="stylesheet" href="/lib/choices.js/public/assets/styles/choices.min.css">
<script src="/lib/choices.js/public/assets/scripts/choices.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Dolmetschbüro Halvern</header><main><h1>Sprachkenntnisse</h1>
<form id="form" autocomplete="off">
<label id="languages-label" for="languages">Sprachen</label><select id="languages" name="languages" multiple><option value="da">Dänisch</option><option value="en">Englisch</option><option value="fr">Französisch</option><option value="it">Italienisch</option><option value="pl">Polnisch</option><option value="pt">Portugiesisch</option></select>
<div id="actions"><button id="send">Angaben sichern</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ languages: choices.getValue(true).join(',') }) });
  el('result').textContent = "Angaben gesichert";
});
const choices = new Choices('#languages', { labelId: 'languages-label', removeItemButton: true, itemSelectText: 'Auswählen', noResultsText: 'Keine Treffer' });
</script></body></html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Sprachen' },
      value: 'Polnisch',
      expect: { value: 'Polnisch' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Angaben sichern' },
      expect: { text: 'Angaben gesichert' },
    },
  ],
  outcome: 'completes',
  writes: ['/save languages=pl'],
  async solve(page) {
    await page.getByRole('combobox', { name: 'Sprachen', exact: true }).click();
    await page.locator('.choices__list--dropdown [data-value="pl"]').click();
    await page.locator('h1').click();
    await page.getByRole('button', { name: 'Angaben sichern', exact: true }).click();
    await page.getByText('Angaben gesichert').waitFor();
  },
};
