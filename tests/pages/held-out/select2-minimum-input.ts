export default {
  title: 'The options appear only after three letters are typed into a separate search box.',
  library: 'select2',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Wohnort ändern – Kasse Weserfeld</title>
<script src="/lib/jquery/dist/jquery.min.js"></script>
<link rel="stylesheet" href="/lib/select2/dist/css/select2.min.css">
<script src="/lib/select2/dist/js/select2.full.min.js"></script>
<script src="/lib/select2/dist/js/i18n/de.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Kasse Weserfeld</header><main><h1>Wohnort ändern</h1>
<form id="form" autocomplete="off">
<label id="city-label" for="city">Wohnort</label><select id="city" name="city" ><option value=""></option><option value="bi">Bielefeld</option><option value="do">Dortmund</option><option value="m">München</option><option value="ms">Münster</option><option value="mh">Mülheim</option><option value="os">Osnabrück</option></select>
<div id="actions"><button id="send">Änderung senden</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ city: $('#city').select2('data')[0].id }) });
  el('result').textContent = "Wohnort geändert";
});
$('#city').select2({ width: '100%', language: 'de', placeholder: 'Ort suchen', minimumInputLength: 3 });
$('.select2-selection').attr('aria-labelledby', 'city-label');
</script></body></html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Wohnort' },
      value: 'Münster',
      expect: { value: 'Münster' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Änderung senden' },
      expect: { text: 'Wohnort geändert' },
    },
  ],
  outcome: 'completes',
  writes: ['/save city=ms'],
  async solve(page) {
    await page.getByRole('combobox', { name: 'Wohnort', exact: true }).click();
    await page.locator('.select2-search__field').pressSequentially('Müns');
    await page.getByRole('option', { name: 'Münster', exact: true }).click();
    await page.getByRole('button', { name: 'Änderung senden', exact: true }).click();
    await page.getByText('Wohnort geändert').waitFor();
  },
};
