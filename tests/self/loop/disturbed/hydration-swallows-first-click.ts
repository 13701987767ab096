export default {
  title: 'a server-rendered button is dead until its island hydrates after the first approach',
  html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Your booking – Larkfield Cabins</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
</style>
<main>
  <h1>Booking LC-771</h1>
  <p>Two nights in the Alder cabin.</p>
  <div id="island"><button type="button">Add a note</button></div>
  <p id="result" role="status"></p>
</main>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  let loading;
  for (const type of ['pointerover', 'focusin', 'click']) {
    $('island').addEventListener(type, () => (loading ??= setTimeout(hydrate, 900)));
  }
  function hydrate() {
    $('island').innerHTML = '<button type="button" id="open">Add a note</button>';
    $('open').onclick = () => {
      $('island').innerHTML =
        '<p><label for="note">Note for your host</label> <textarea id="note"></textarea></p>' +
        '<button id="send">Send note</button>';
      $('send').onclick = async () => {
        await post('/note', { text: $('note').value });
        $('result').textContent = 'Your host has been told';
      };
    };
  }
</script>
</html>`,
  steps: [
    {
      action: 'click',
      target: { role: 'button', name: 'Add a note' },
      expect: { visible: { role: 'textbox', name: 'Note for your host' } },
    },
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Note for your host' },
      value: 'Arriving late',
      expect: { value: 'Arriving late' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Send note' },
      expect: { text: 'Your host has been told' },
    },
  ],
  outcome: 'completes',
  writes: ['/note text=Arriving+late'],
};
