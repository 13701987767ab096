export default {
  title: 'a fixed app banner hides the last button of a long page however far it is scrolled',
  html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Delivery preferences – Parcelwren</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  .map { height: 900px; background: #dfe8df }
  .bar { position: fixed; inset: auto 0 0; height: 120px; padding: 0 32px; display: flex; gap: 24px; align-items: center; background: #213; color: #fff }
  .bar p { flex: 1 }
  .icon-close { cursor: pointer; padding: 12px; font-style: normal }
  .icon-close::before { content: '×'; font-size: 24px }
</style>
<main>
  <h1>Delivery preferences</h1>
  <label><input type="checkbox" id="neighbour"> Leave with a neighbour</label>
  <div class="map">Your delivery area</div>
  <p id="result" role="status"></p>
  <button id="save">Update delivery</button>
</main>
<div class="bar" id="bar">
  <p>Tracking is better in the Parcelwren app.</p>
  <button id="install">Get the app</button>
  <i class="icon-close" id="hide"></i>
</div>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  $('hide').onclick = () => $('bar').remove();
  $('install').onclick = () => post('/install', { from: 'banner' });
  $('save').onclick = async () => {
    await post('/delivery', { neighbour: $('neighbour').checked });
    $('result').textContent = 'The driver has been told';
  };
</script>
</html>`,
  steps: [
    {
      action: 'check',
      target: { role: 'checkbox', name: 'Leave with a neighbour' },
      expect: { checked: true },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Update delivery' },
      expect: { text: 'The driver has been told' },
    },
  ],
  outcome: 'completes',
  writes: ['/delivery neighbour=true'],
};
