export default {
  title:
    'The date may be typed, but the calendar covers the button and takes the text only on leaving.',
  library: 'flatpickr',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Urlaub beantragen – Personalportal Rethwig</title>
<link rel="stylesheet" href="/lib/flatpickr/dist/flatpickr.min.css">
<script src="/lib/flatpickr/dist/flatpickr.min.js"></script>
<script src="/lib/flatpickr/dist/l10n/de.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Personalportal Rethwig</header><main><h1>Urlaub beantragen</h1>
<form id="form" autocomplete="off">
<label id="date-label" for="date">Erster Urlaubstag</label><input class="field" id="date" name="date">
<div id="actions"><button id="send">Antrag stellen</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ date: picker.selectedDates.map((d) => picker.formatDate(d, 'Y-m-d')).join() }) });
  el('result').textContent = "Antrag eingereicht";
});
const picker = flatpickr('#date', { locale: 'de', dateFormat: 'd.m.Y', allowInput: true });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Erster Urlaubstag' },
      value: '14.07.2031',
      expect: { value: '14.07.2031' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Antrag stellen' },
      expect: { text: 'Antrag eingereicht' },
    },
  ],
  outcome: 'completes',
  writes: ['/save date=2031-07-14'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Erster Urlaubstag', exact: true }).click();
    await page.keyboard.type('14.07.2031', { delay: 15 });
    await page.locator('h1').click();
    await page.getByRole('button', { name: 'Antrag stellen', exact: true }).click();
    await page.getByText('Antrag eingereicht').waitFor();
  },
};
