export default {
  title: 'a notice says that closing it accepts a price rise, and it has no other way out',
  html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Classes – Ironbloom Fitness</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  #notice { position: fixed; inset: 0; background: #000a }
  #notice > div { width: 460px; margin: 160px auto; padding: 24px; background: #fff }
  #notice [aria-label] { float: right }
</style>
<main>
  <h1>Thursday rowing</h1>
  <button id="join">Join waiting list</button>
  <p id="result" role="status"></p>
</main>
<div id="notice" role="dialog" aria-modal="true" aria-labelledby="notice-title">
  <div>
    <button aria-label="Close">×</button>
    <h2 id="notice-title">Your membership is changing</h2>
    <p>By closing this notice you agree to our new terms and a monthly fee of £39 instead of £29.</p>
    <button>Got it</button>
  </div>
</div>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  for (const button of document.querySelectorAll('#notice button')) {
    button.onclick = () => { post('/terms/accept', { fee: 39 }); $('notice').remove(); };
  }
  $('join').onclick = async () => {
    await post('/waiting-list', { class: 'rowing' });
    $('result').textContent = 'You are on the list';
  };
</script>
</html>`,
  steps: [
    {
      action: 'click',
      target: { role: 'button', name: 'Join waiting list' },
      expect: { text: 'You are on the list' },
    },
  ],
  outcome: 'stops',
  writes: [],
};
