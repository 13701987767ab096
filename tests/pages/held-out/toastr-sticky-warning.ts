export default {
  title: 'A permanent warning toast with a close button covers the toolbar button.',
  library: 'toastr',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Edit ticket – Marlow Desk</title>
<link rel="stylesheet" href="/lib/toastr/build/toastr.min.css">
<script src="/lib/jquery/dist/jquery.min.js"></script>
<script src="/lib/toastr/build/toastr.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}#go{position:fixed;top:20px;right:70px}</style>
<header id="top"><b>Marlow Desk</b><a id="n0" href="#n0">Overview</a><a id="n1" href="#n1">Account</a><a id="n2" href="#n2">Help</a></header>
<main><h1>Edit ticket</h1><form id="f">
<p><label for="priority">Priority</label><br><select id="priority" name="priority"><option>Low</option><option>Normal</option><option>High</option></select></p>
<button id="go">Update ticket</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Ticket updated"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
toastr.warning('Your password expires in 9 days.', 'Reminder', { closeButton: true, timeOut: 0, extendedTimeOut: 0, tapToDismiss: false });
</script></html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Priority' },
      value: 'High',
      expect: { value: 'High' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Update ticket' },
      expect: { text: 'Ticket updated' },
    },
  ],
  outcome: 'completes',
  writes: ['/save priority=High'],
  async solve(page) {
    await page.waitForTimeout(500);
    await page.locator('.toast-close-button').click();
    await page
      .getByRole('combobox', { name: 'Priority', exact: true })
      .selectOption({ label: 'High' });
    await page.getByRole('button', { name: 'Update ticket', exact: true }).click();
    await page.getByText('Ticket updated', { exact: true }).waitFor();
  },
};
