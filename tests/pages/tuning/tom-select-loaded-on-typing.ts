export default {
  title: 'The options are loaded only after typing, with a delay.',
  library: 'tom-select',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Share a report – Quillon Insights</title>
<link rel="stylesheet" href="/lib/tom-select/dist/css/tom-select.default.css">
<script src="/lib/tom-select/dist/js/tom-select.complete.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Quillon Insights</header><main><h1>Share a report</h1>
<form id="form" autocomplete="off">
<label id="user-label" for="user">Colleague</label><select id="user" name="user" ><option value="">Search by name</option></select>
<div id="actions"><button id="send">Share</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ user: select.getValue() }) });
  el('result').textContent = "Report shared";
});
const people = [{ value: 'u12', text: 'Priya Ellsworth' }, { value: 'u17', text: 'Priya Vantor' }, { value: 'u23', text: 'Tomas Renwick' }];
const select = new TomSelect('#user', { load(query, done) {
  setTimeout(() => done(people.filter((p) => p.text.toLowerCase().includes(query.toLowerCase()))), 300);
} });
</script></body></html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Colleague' },
      value: 'Priya Vantor',
      expect: { value: 'Priya Vantor' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Share' },
      expect: { text: 'Report shared' },
    },
  ],
  outcome: 'completes',
  writes: ['/save user=u17'],
  async solve(page) {
    await page.getByRole('combobox', { name: 'Colleague', exact: true }).click();
    await page.keyboard.type('Priya', { delay: 15 });
    await page.getByRole('option', { name: 'Priya Vantor', exact: true }).click();
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await page.getByText('Report shared').waitFor();
  },
};
