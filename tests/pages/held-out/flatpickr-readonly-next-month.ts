export default {
  title: 'The date field is read-only and the day lies in the next month of its calendar.',
  library: 'flatpickr',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Move a delivery – Oakmoor Appliances</title>
<link rel="stylesheet" href="/lib/flatpickr/dist/flatpickr.min.css">
<script src="/lib/flatpickr/dist/flatpickr.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Oakmoor Appliances</header><main><h1>Move a delivery</h1>
<form id="form" autocomplete="off">
<label id="date-label" for="date">Delivery date</label><input class="field" id="date" name="date">
<div id="actions"><button id="send">Reschedule</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ date: picker.formatDate(picker.selectedDates[0], 'Y-m-d') }) });
  el('result').textContent = "Delivery moved";
});
const picker = flatpickr('#date', { defaultDate: '2031-03-20' });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Delivery date' },
      value: '2031-04-15',
      expect: { value: '2031-04-15' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Reschedule' },
      expect: { text: 'Delivery moved' },
    },
  ],
  outcome: 'completes',
  writes: ['/save date=2031-04-15'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Delivery date', exact: true }).click();
    await page.locator('.flatpickr-next-month').click();
    await page.locator('.flatpickr-day[aria-label="April 15, 2031"]').click();
    await page.getByRole('button', { name: 'Reschedule', exact: true }).click();
    await page.getByText('Delivery moved').waitFor();
  },
};
