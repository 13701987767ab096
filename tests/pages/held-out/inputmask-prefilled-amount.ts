export default {
  title: 'A prefilled amount mask groups thousands and keeps two decimals.',
  library: 'inputmask',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Budget festlegen – Haushaltsbuch Tessmar</title>
<script src="/lib/inputmask/dist/inputmask.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Haushaltsbuch Tessmar</header><main><h1>Budget festlegen</h1>
<form id="form" autocomplete="off">
<label id="amount-label" for="amount">Monatsbudget in Euro</label><input class="field" id="amount" value="800,00">
<div id="actions"><button id="send">Budget übernehmen</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ amount: el('amount').inputmask.unmaskedvalue() }) });
  el('result').textContent = "Budget aktualisiert";
});
Inputmask('numeric', { radixPoint: ',', groupSeparator: '.', digits: 2, digitsOptional: false, placeholder: '0' }).mask(el('amount'));
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Monatsbudget in Euro' },
      value: '1.250,50',
      expect: { value: '1.250,50' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Budget übernehmen' },
      expect: { text: 'Budget aktualisiert' },
    },
  ],
  outcome: 'completes',
  writes: ['/save amount=1250%2C50'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Monatsbudget in Euro', exact: true }).click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('1250,50', { delay: 15 });
    await page.getByRole('button', { name: 'Budget übernehmen', exact: true }).click();
    await page.getByText('Budget aktualisiert').waitFor();
  },
};
