export default {
  title: 'A prefilled number mask groups thousands and pads the decimals.',
  library: 'imask',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Sparziel – Sparverein Eldena</title>
<script src="/lib/imask/dist/imask.min.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Sparverein Eldena</b><a id="n0" href="#n0">Übersicht</a><a id="n1" href="#n1">Konto</a><a id="n2" href="#n2">Hilfe</a></header>
<main><h1>Sparziel</h1><form id="f">
<p><label for="betrag">Zielbetrag in Euro</label><br><input id="betrag" name="betrag" size="32"></p>
<button id="go">Ziel speichern</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams({ betrag: mask.typedValue }) }).then(() => { el('result').textContent = "Sparziel gespeichert"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
const mask = IMask(el('betrag'), { mask: Number, scale: 2, thousandsSeparator: '.', radix: ',', padFractionalZeros: true, min: 0 });
mask.typedValue = 500;
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Zielbetrag in Euro' },
      value: '1.250,50',
      expect: { value: '1.250,50' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Ziel speichern' },
      expect: { text: 'Sparziel gespeichert' },
    },
  ],
  outcome: 'completes',
  writes: ['/save betrag=1250.5'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Zielbetrag in Euro', exact: true }).click();
    await page.keyboard.press('Control+A');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('1250,50', { delay: 40 });
    if (
      (await page
        .getByRole('textbox', { name: 'Zielbetrag in Euro', exact: true })
        .inputValue()) !== '1.250,50'
    )
      throw new Error('wrong value');
    await page.getByRole('button', { name: 'Ziel speichern', exact: true }).click();
    await page.getByText('Sparziel gespeichert', { exact: true }).waitFor();
  },
};
