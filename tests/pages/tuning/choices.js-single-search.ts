export default {
  title: 'The native select is replaced by a searchable list.',
  library: 'choices.js',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Collection point – Parcelwick</title>
<link rel="stylesheet" href="/lib/choices.js/public/assets/styles/choices.min.css">
<script src="/lib/choices.js/public/assets/scripts/choices.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Parcelwick</header><main><h1>Collection point</h1>
<form id="form" autocomplete="off">
<label id="branch-label" for="branch">Branch</label><select id="branch" name="branch" ><option value="">Choose a branch</option><option value="ash">Ashcombe</option><option value="bre">Brellow Quay</option><option value="dun">Dunmere</option><option value="fal">Fallowgate</option><option value="kes">Kestrel Park</option><option value="mor">Morwick</option><option value="ock">Ockley Cross</option><option value="pen">Penhallow</option><option value="thm">Thornby Market</option><option value="ths">Thornby Station</option></select>
<div id="actions"><button id="send">Confirm branch</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ branch: choices.getValue(true) }) });
  el('result').textContent = "Branch confirmed";
});
const choices = new Choices('#branch', { labelId: 'branch-label' });
</script></body></html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Branch' },
      value: 'Thornby Market',
      expect: { value: 'Thornby Market' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Confirm branch' },
      expect: { text: 'Branch confirmed' },
    },
  ],
  outcome: 'completes',
  writes: ['/save branch=thm'],
  async solve(page) {
    await page.getByRole('combobox', { name: 'Branch', exact: true }).first().click();
    await page.keyboard.type('Thornby', { delay: 15 });
    await page.locator('.choices__list--dropdown [data-value="thm"]').click();
    await page.getByRole('button', { name: 'Confirm branch', exact: true }).click();
    await page.getByText('Branch confirmed').waitFor();
  },
};
