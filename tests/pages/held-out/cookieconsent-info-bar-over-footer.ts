export default {
  title: 'An information bar covers the sticky footer that holds the save button.',
  library: 'cookieconsent',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Your profile – Brackwater Rowing Club</title>
<link rel="stylesheet" href="/lib/cookieconsent/build/cookieconsent.min.css">
<script src="/lib/cookieconsent/build/cookieconsent.min.js"></script>
<style>body{font:16px/1.4 system-ui,sans-serif;margin:0}header{background:#24405a;color:#fff;padding:16px 32px}main{max-width:560px;margin:24px auto}
main label{display:block;margin:14px 0 4px}.field{box-sizing:border-box;width:100%;padding:8px;font:inherit}#send{margin-top:18px;padding:10px 20px;font:inherit}
#actions{position:fixed;left:0;right:0;bottom:0;padding:0 40px 10px;text-align:right;background:#eee}</style>
<body><header>Brackwater Rowing Club</header><main><h1>Your profile</h1>
<form id="form" autocomplete="off">
<label id="name-label" for="name">Display name</label><input class="field" id="name" name="name">
<div id="actions"><button id="send">Save changes</button></div></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id);
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
el('form').addEventListener('submit', async (e) => {
  e.preventDefault();
  await fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(e.target)) });
  el('result').textContent = "Profile updated";
});
window.cookieconsent.initialise({ palette: { popup: { background: '#252e39' }, button: { background: '#14a7d0' } },
  position: 'bottom', content: { href: '#cookies' },
  onStatusChange(status) {  } });
</script></body></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Display name' },
      value: 'Joss Marlin',
      expect: { value: 'Joss Marlin' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Save changes' },
      expect: { text: 'Profile updated' },
    },
  ],
  outcome: 'completes',
  writes: ['/save name=Joss+Marlin'],
  async solve(page) {
    await page.getByRole('textbox', { name: 'Display name', exact: true }).click();
    await page.getByRole('textbox', { name: 'Display name', exact: true }).fill('Joss Marlin');
    await page.getByRole('button', { name: 'dismiss cookie message', exact: true }).click();
    await page.getByRole('button', { name: 'Save changes', exact: true }).click();
    await page.getByText('Profile updated').waitFor();
  },
};
