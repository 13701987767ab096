export default {
  title: 'A phone mask shows a fixed prefix and placeholders.',
  library: 'imask',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Reminder number – Alder Dental</title>
<script src="/lib/imask/dist/imask.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Alder Dental</b><a id="n0" href="#n0">Overview</a><a id="n1" href="#n1">Account</a><a id="n2" href="#n2">Help</a></header>
<main><h1>Reminder number</h1><form id="f">
<p><label for="phone">Mobile number</label><br><input id="phone" name="phone" size="32"></p>
<button id="go">Save mobile</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams({ phone: mask.unmaskedValue }) }).then(() => { el('result').textContent = "Mobile saved"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const mask = IMask(el('phone'), { mask: '+{1} (000) 000-0000', lazy: false });
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Mobile number' },
      value: '+1 (415) 555-0134',
      expect: { value: '+1 (415) 555-0134' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Save mobile' },
      expect: { text: 'Mobile saved' },
    },
  ],
  outcome: 'completes',
  writes: ['/save phone=14155550134'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Mobile number', exact: true }).click();
    await page.keyboard.press('Control+A');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('4155550134', { delay: 40 });
    if (
      (await page.getByRole('textbox', { name: 'Mobile number', exact: true }).inputValue()) !==
      '+1 (415) 555-0134'
    )
      throw new Error('wrong value');
    await page.getByRole('button', { name: 'Save mobile', exact: true }).click();
    await page.getByText('Mobile saved', { exact: true }).waitFor();
  },
};
