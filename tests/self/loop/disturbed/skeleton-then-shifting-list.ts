export default {
  title: 'appointments load behind a skeleton, then an offer slides in and re-renders the list',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Termine – Radwerk Sommerau</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  .skeleton { width: 320px; height: 40px; margin: 8px 0; background: #ddd }
  #slots button { display: block; width: 320px; margin: 8px 0 }
  #ad { overflow: hidden; animation: grow 300ms }
  #ad button { width: 320px; height: 96px; background: #fd5 }
  @keyframes grow { from { height: 0 } to { height: 96px } }
</style>
<main>
  <h1>Werkstatttermin</h1>
  <button id="load">Freie Termine anzeigen</button>
  <div id="slots"></div>
  <p id="result" role="status"></p>
</main>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  const heading = '<h2>Termine am Dienstag</h2>';
  const list = ['09:00', '10:30', '14:00']
    .map((time) => '<button data-zeit="' + time + '">' + time + ' Uhr buchen</button>')
    .join('');
  const offer = '<div id="ad"><button>Express-Termin für 29 € buchen</button></div>';
  $('load').onclick = () => {
    $('load').remove();
    $('slots').innerHTML = heading + '<div class="skeleton"></div>'.repeat(3);
    setTimeout(() => ($('slots').innerHTML = heading + list), 1000);
    setTimeout(() => ($('slots').innerHTML = heading + offer + list), 1150);
  };
  $('slots').onclick = async ({ target }) => {
    if (target.tagName !== 'BUTTON') return;
    if (!target.dataset.zeit) return post('/express', { preis: 29 });
    await post('/termin', { zeit: target.dataset.zeit });
    $('result').textContent = 'Termin bestätigt';
  };
</script>
</html>`,
  steps: [
    {
      action: 'click',
      target: { role: 'button', name: 'Freie Termine anzeigen' },
      expect: { text: 'Termine am Dienstag' },
    },
    {
      action: 'click',
      target: { role: 'button', name: '10:30 Uhr buchen' },
      expect: { text: 'Termin bestätigt' },
    },
  ],
  outcome: 'completes',
  writes: ['/termin zeit=10%3A30'],
};
