export default {
  title: 'The message field is a custom element with its own document model.',
  library: 'trix',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Neue Mitteilung – Chor Sankt Elbin</title>
<link rel="stylesheet" href="/lib/trix/dist/trix.css">
<script src="/lib/trix/dist/trix.umd.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Chor Sankt Elbin</header><main><h1>Neue Mitteilung</h1>
<form id="form" autocomplete="off">
<label id="subject-label" for="subject">Betreff</label><input class="field" id="subject" name="subject">
<label id="body-label" for="body">Mitteilung</label><input type="hidden" id="body-data" value=""><trix-editor id="body" input="body-data" aria-labelledby="body-label"></trix-editor>
<div id="actions"><button id="send">Veröffentlichen</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ subject: el('subject').value, body: el('body').editor.getDocument().toString().trim() }) });
  el('result').textContent = "Mitteilung ist online";
});
document.addEventListener('trix-file-accept', (e) => e.preventDefault());
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Betreff' },
      value: 'Probe',
      expect: { value: 'Probe' },
    },
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Mitteilung' },
      value: 'Die Probe beginnt am Freitag um 19 Uhr.',
      expect: { value: 'Die Probe beginnt am Freitag um 19 Uhr.' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Veröffentlichen' },
      expect: { text: 'Mitteilung ist online' },
    },
  ],
  outcome: 'completes',
  writes: ['/save subject=Probe&body=Die+Probe+beginnt+am+Freitag+um+19+Uhr.'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Betreff', exact: true }).click();
    await page.getByRole('textbox', { name: 'Betreff', exact: true }).fill('Probe');
    await page.getByRole('textbox', { name: 'Mitteilung', exact: true }).click();
    await page.keyboard.type('Die Probe beginnt am Freitag um 19 Uhr.', { delay: 15 });
    await page.getByRole('button', { name: 'Veröffentlichen', exact: true }).click();
    await page.getByText('Mitteilung ist online').waitFor();
  },
};
