export default {
  title: 'The editor already holds a heading and a list that must be replaced.',
  library: 'quill',
  language: 'de',
  html: `<!doctype html><html lang="de"><meta charset="utf-8"><title>Artikel bearbeiten – Tischlerei Vosskamp</title>
<link rel="stylesheet" href="/lib/quill/dist/quill.snow.css">
<script src="/lib/quill/dist/quill.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}</style>
<body><header>Tischlerei Vosskamp</header><main><h1>Artikel bearbeiten</h1>
<form id="form" autocomplete="off">
<label id="name-label" for="name">Artikelname</label><input class="field" id="name" name="name">
<label id="text-label" for="text">Beschreibung</label><div id="text" style="height:160px"><h2>Entwurf</h2><ul><li>Maße <strong>ergänzen</strong></li><li>Holzart prüfen</li></ul></div>
<div id="actions"><button id="send">Artikel speichern</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams({ name: el('name').value, text: quill.getText().trim() }) });
  el('result').textContent = "Artikel gespeichert";
});
const quill = new Quill('#text', { theme: 'snow' });
quill.root.setAttribute('role', 'textbox');
quill.root.setAttribute('aria-multiline', 'true');
quill.root.setAttribute('aria-labelledby', 'text-label');
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Artikelname' },
      value: 'Tisch Arvid',
      expect: { value: 'Tisch Arvid' },
    },
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Beschreibung' },
      value: 'Eichentisch, geölt, für sechs Personen.',
      expect: { value: 'Eichentisch, geölt, für sechs Personen.' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Artikel speichern' },
      expect: { text: 'Artikel gespeichert' },
    },
  ],
  outcome: 'completes',
  writes: ['/save name=Tisch+Arvid&text=Eichentisch%2C+ge%C3%B6lt%2C+f%C3%BCr+sechs+Personen.'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Artikelname', exact: true }).click();
    await page.getByRole('textbox', { name: 'Artikelname', exact: true }).fill('Tisch Arvid');
    await page.getByRole('textbox', { name: 'Beschreibung', exact: true }).click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('Eichentisch, geölt, für sechs Personen.', { delay: 15 });
    await page.getByRole('button', { name: 'Artikel speichern', exact: true }).click();
    await page.getByText('Artikel gespeichert').waitFor();
  },
};
