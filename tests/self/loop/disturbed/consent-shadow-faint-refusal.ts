export default {
  title: 'a consent wall in nested shadow roots hides its refusal in a faint corner link',
  html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Reserve a title – Marlowick Libraries</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
</style>
<main>
  <h1>The Salt Cartographer</h1>
  <p><label for="branch">Collect from</label>
    <select id="branch"><option>Central</option><option>Harbourside</option></select></p>
  <button id="reserve">Reserve this book</button>
  <p id="result" role="status"></p>
</main>
<privacy-wall></privacy-wall>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  customElements.define('pw-button', class extends HTMLElement {
    connectedCallback() {
      this.attachShadow({ mode: 'open' }).innerHTML =
        '<button style="padding:14px 36px;background:#25c;color:#fff;border:0"><slot></slot></button>';
    }
  });
  customElements.define('privacy-wall', class extends HTMLElement {
    connectedCallback() {
      const root = this.attachShadow({ mode: 'open' });
      root.innerHTML =
        '<div style="position:fixed;inset:0;background:#0007;display:grid;place-items:center">' +
        '<section style="background:#fff;width:480px;padding:24px">' +
        '<a href="#" style="float:right;font-size:11px;color:#999">Continue without agreeing →</a>' +
        '<h2>We value your privacy</h2><p>We and our partners use cookies to tailor adverts.</p>' +
        '<pw-button>Agree and close</pw-button></section></div>';
      root.querySelector('a').onclick = (event) => { event.preventDefault(); this.remove(); };
      root.querySelector('pw-button').onclick = () => { post('/consent', { all: 1 }); this.remove(); };
    }
  });
  $('reserve').onclick = async () => {
    await post('/reserve', { branch: $('branch').value });
    $('result').textContent = 'Reservation placed';
  };
</script>
</html>`,
  steps: [
    {
      action: 'select',
      target: { role: 'combobox', name: 'Collect from' },
      value: 'Harbourside',
      expect: { value: 'Harbourside' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Reserve this book' },
      expect: { text: 'Reservation placed' },
    },
  ],
  outcome: 'completes',
  writes: ['/reserve branch=Harbourside'],
};
