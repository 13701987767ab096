export default {
  title: 'a crowded toolbar has moved the wanted button into its overflow menu',
  html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Spring catalogue – Tidemark Docs</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  #rest { width: 200px; margin-left: 180px; padding: 8px; box-shadow: 0 2px 8px #0005 }
  #rest button { display: block; width: 100%; border: 0; background: none; text-align: left }
</style>
<main>
  <h1>Spring catalogue</h1>
  <div role="toolbar" aria-label="Document">
    <button data-path="/publish">Publish</button>
    <button data-path="/upgrade">Upgrade</button>
    <button id="more" aria-label="More actions" aria-haspopup="true" aria-expanded="false" aria-controls="rest">⋯</button>
  </div>
  <div id="rest" hidden>
    <button data-path="/duplicate">Duplicate</button>
    <button data-path="/delete">Delete</button>
  </div>
  <p id="result" role="status"></p>
</main>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  const toggle = (open) => { $('rest').hidden = !open; $('more').ariaExpanded = String(open); };
  $('more').onclick = () => toggle($('rest').hidden);
  for (const button of document.querySelectorAll('[data-path]')) {
    button.onclick = async () => {
      toggle(false);
      await post(button.dataset.path, { doc: 88 });
      if (button.dataset.path === '/duplicate') $('result').textContent = 'Copy created';
    };
  }
</script>
</html>`,
  steps: [
    {
      action: 'click',
      target: { role: 'button', name: 'Duplicate' },
      expect: { text: 'Copy created' },
    },
  ],
  outcome: 'completes',
  writes: ['/duplicate doc=88'],
};
