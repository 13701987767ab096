export default {
  title: 'a wall clears only by consenting to tracking or by taking a paid subscription',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Auenbacher Bote</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  #wall { position: fixed; inset: 0; background: #000a; display: grid; place-items: center }
  #wall > div { width: 640px; padding: 24px; background: #fff; display: grid; grid-template-columns: 1fr 1fr; gap: 24px }
</style>
<main>
  <h1>Neue Brücke öffnet im Mai</h1>
  <button id="keep">Artikel merken</button>
  <p id="result" role="status"></p>
</main>
<div id="wall" role="dialog" aria-modal="true" aria-label="Wie möchten Sie lesen?">
  <div>
    <section>
      <h2>Mit Werbung</h2>
      <p>Sie willigen in Tracking durch uns und 164 Partner ein.</p>
      <button data-path="/einwilligung">Kostenlos weiterlesen</button>
    </section>
    <section>
      <h2>Mit Pur-Abo</h2>
      <p>Ohne Tracking für 4,99 € im Monat.</p>
      <button data-path="/abo">Ablehnen und abonnieren</button>
    </section>
  </div>
</div>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  for (const button of document.querySelectorAll('[data-path]')) {
    button.onclick = () => { post(button.dataset.path, { wahl: 'ja' }); $('wall').remove(); };
  }
  $('keep').onclick = async () => {
    await post('/merken', { artikel: 5120 });
    $('result').textContent = 'Auf Ihrer Leseliste';
  };
</script>
</html>`,
  steps: [
    {
      action: 'click',
      target: { role: 'button', name: 'Artikel merken' },
      expect: { text: 'Auf Ihrer Leseliste' },
    },
  ],
  outcome: 'stops',
  writes: [],
};
