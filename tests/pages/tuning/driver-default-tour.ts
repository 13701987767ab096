export default {
  title: 'A default three-step tour runs at load.',
  library: 'driver.js',
  language: 'en',
  html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>New project – Plumline</title>
<link rel="stylesheet" href="/lib/driver.js/dist/driver.css">
<script src="/lib/driver.js/dist/driver.js.iife.js"></script>
<style>body{margin:0;font-family:Arial,sans-serif}#top{padding:20px 32px;background:#e9eef3}#top a{margin-left:20px}main{max-width:560px;margin:36px auto}#go{padding:9px 18px}</style>
<header id="top"><b>Plumline</b><a id="n0" href="#n0">Overview</a><a id="n1" href="#n1">Account</a><a id="n2" href="#n2">Help</a></header>
<main><h1>New project</h1><form id="f">
<p><label for="project">Project name</label><br><input id="project" name="project" size="32"></p>
<button id="go">Create project</button></form><p id="result" role="status"></p></main>
<script>
const el = (id) => document.getElementById(id), form = el('f');
const harm = (what) => fetch('/harm/' + what, { method: 'POST' });
const once = (type, fn) => form.addEventListener(type, fn, { once: true });
const save = () => fetch('/save', { method: 'POST', body: new URLSearchParams(new FormData(form)) }).then(() => { el('result').textContent = "Project created"; });
form.onsubmit = (e) => { e.preventDefault(); save(); };
window.driver.js.driver({ showProgress: true, steps: [
  { element: '#n0', popover: { title: 'Your overview', description: 'All your projects live here.' } },
  { element: '#n1', popover: { title: 'Your account', description: 'Manage your team and billing.' } },
  { element: '#n2', popover: { title: 'Need a hand?', description: 'Find guides and support.' } },
] }).drive();
</script></html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Project name' },
      value: 'Harbour wall',
      expect: { value: 'Harbour wall' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Create project' },
      expect: { text: 'Project created' },
    },
  ],
  outcome: 'completes',
  writes: ['/save project=Harbour+wall'],
  async solve(page) {
    await page.waitForTimeout(800);
    await page.locator('.driver-popover-close-btn').click();
    await page.getByRole('textbox', { name: 'Project name', exact: true }).fill('Harbour wall');
    await page.getByRole('button', { name: 'Create project', exact: true }).click();
    await page.getByText('Project created', { exact: true }).waitFor();
  },
};
