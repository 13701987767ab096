export default {
  title: 'The editor holds formatted text that must be replaced.',
  library: 'trix',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop notice – Wrenfold Books</title>
<link rel="stylesheet" href="/lib/trix/dist/trix.css">
<script src="/lib/trix/dist/trix.umd.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Wrenfold Books</header><main><h1>Shop notice</h1>
<form id="form" autocomplete="off">
<label id="notice-label" for="notice">Notice text</label><input type="hidden" id="notice-data" value="<div><strong>Summer hours</strong><br>Open daily from nine.</div>"><trix-editor id="notice" input="notice-data" aria-labelledby="notice-label"></trix-editor>
<div id="actions"><button id="send">Update notice</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ notice: el('notice').editor.getDocument().toString().trim() }) });
  el('result').textContent = "Notice is live";
});
document.addEventListener('trix-file-accept', (e) => e.preventDefault());
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Notice text' },
      value: 'Closed for stocktaking until Monday.',
      expect: { value: 'Closed for stocktaking until Monday.' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Update notice' },
      expect: { text: 'Notice is live' },
    },
  ],
  outcome: 'completes',
  writes: ['/save notice=Closed+for+stocktaking+until+Monday.'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Notice text', exact: true }).click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('Closed for stocktaking until Monday.', { delay: 15 });
    await page.getByRole('button', { name: 'Update notice', exact: true }).click();
    await page.getByText('Notice is live').waitFor();
  },
};
