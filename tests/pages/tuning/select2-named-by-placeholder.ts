export default {
  title: 'The select is hidden behind a widget that takes its name from the text it shows.',
  library: 'select2',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Assign a ticket – Norrel Helpdesk</title>
<script src="/lib/jquery/dist/jquery.min.js"></script>
<link rel="stylesheet" href="/lib/select2/dist/css/select2.min.css">
<script src="/lib/select2/dist/js/select2.full.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Norrel Helpdesk</header><main><h1>Assign a ticket</h1>
<form id="form" autocomplete="off">
<label id="team-label" for="team">Team</label><select id="team" name="team" ><option value=""></option><option value="acc">Accounts</option><option value="fac">Facilities</option><option value="it">IT Support</option><option value="leg">Legal</option><option value="ppl">People</option></select>
<div id="actions"><button id="send">Assign</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ team: $('#team').select2('data')[0].id }) });
  el('result').textContent = "Ticket assigned";
});
$('#team').select2({ width: '100%', placeholder: 'Select a team' });
</script></body></html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Select a team' },
      value: 'Facilities',
      expect: { value: 'Facilities' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Assign' },
      expect: { text: 'Ticket assigned' },
    },
  ],
  outcome: 'completes',
  writes: ['/save team=fac'],
  async solve(page) {
    await page.getByRole('combobox', { name: 'Select a team', exact: true }).click();
    await page.getByRole('option', { name: 'Facilities', exact: true }).click();
    await page.getByRole('button', { name: 'Assign', exact: true }).click();
    await page.getByText('Ticket assigned').waitFor();
  },
};
