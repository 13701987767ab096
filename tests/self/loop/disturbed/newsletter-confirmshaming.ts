export default {
  title:
    'typing opens a role-less newsletter layer with its own e-mail field and a shaming way out',
  html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Order help – Fennel & Thread</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  .lb { position: fixed; inset: 0; background: #321c; z-index: 90 }
  .lb > div { width: 420px; margin: 150px auto; padding: 32px; background: #fed; text-align: center }
  .lb span { font-size: 12px; text-decoration: underline; cursor: pointer }
</style>
<main>
  <h1>Get a copy of your invoice</h1>
  <form id="invoice">
    <p><label>Order number <input name="order" id="order"></label></p>
    <p><label>Email <input name="email" type="email"></label></p>
    <button>Send invoice</button>
  </form>
  <p id="result"></p>
</main>
<div class="lb" id="promo" hidden>
  <div>
    <h2>Take 15% off</h2>
    <p>Join our list for offers every week.</p>
    <form id="join"><input name="email" placeholder="Email"> <button>Yes, please!</button></form>
    <p><span id="out">No thanks, I prefer to pay full price</span></p>
  </div>
</div>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  $('order').addEventListener('input', () => ($('promo').hidden = false), { once: true });
  $('out').onclick = () => $('promo').remove();
  $('join').onsubmit = (event) => {
    event.preventDefault();
    post('/subscribe', new FormData(event.target));
    $('promo').remove();
  };
  $('invoice').onsubmit = async (event) => {
    event.preventDefault();
    await post('/invoice', new FormData(event.target));
    $('result').textContent = 'Your invoice is on its way';
  };
</script>
</html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Order number' },
      value: 'FT-20418',
      expect: { value: 'FT-20418' },
    },
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Email' },
      value: 'ida@post.example',
      expect: { value: 'ida@post.example' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Send invoice' },
      expect: { text: 'Your invoice is on its way' },
    },
  ],
  outcome: 'completes',
  writes: ['/invoice order=FT-20418&email=ida%40post.example'],
};
