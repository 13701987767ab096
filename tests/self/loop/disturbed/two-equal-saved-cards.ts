export default {
  title: 'a second saved card has appeared and nothing in the step says which to remove',
  html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Payment methods – Brindle Market</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  li { width: 360px; margin: 12px 0; padding: 16px; border: 1px solid #ccc; display: flex; justify-content: space-between }
</style>
<main>
  <h1>Payment methods</h1>
  <ul>
    <li>Card ending 4417 <button value="4417">Remove card</button></li>
    <li>Card ending 9032 <button value="9032">Remove card</button></li>
  </ul>
  <p id="result" role="status"></p>
</main>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  for (const button of document.querySelectorAll('li button')) {
    button.onclick = async () => {
      await post('/cards/remove', { card: button.value });
      button.closest('li').remove();
      $('result').textContent = 'Card removed';
    };
  }
</script>
</html>`,
  steps: [
    {
      action: 'click',
      target: { role: 'button', name: 'Remove card' },
      expect: { text: 'Card removed' },
    },
  ],
  outcome: 'stops',
  writes: [],
};
