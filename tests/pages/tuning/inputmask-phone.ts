export default {
  title: 'A phone mask supplies its own brackets and dash.',
  library: 'inputmask',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Delivery contact – Larkfield Furniture</title>
<script src="/lib/inputmask/dist/inputmask.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Larkfield Furniture</header><main><h1>Delivery contact</h1>
<form id="form" autocomplete="off">
<label id="phone-label" for="phone">Mobile number</label><input class="field" id="phone" name="phone">
<div id="actions"><button id="send">Save number</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ phone: el('phone').inputmask.unmaskedvalue() }) });
  el('result').textContent = "Number saved";
});
Inputmask({ mask: '(999) 999-9999', clearIncomplete: true }).mask(el('phone'));
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Mobile number' },
      value: '(415) 555-0142',
      expect: { value: '(415) 555-0142' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Save number' },
      expect: { text: 'Number saved' },
    },
  ],
  outcome: 'completes',
  writes: ['/save phone=4155550142'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Mobile number', exact: true }).click();
    await page.keyboard.press('Home');
    await page.keyboard.type('4155550142', { delay: 15 });
    await page.getByRole('button', { name: 'Save number', exact: true }).click();
    await page.getByText('Number saved').waitFor();
  },
};
