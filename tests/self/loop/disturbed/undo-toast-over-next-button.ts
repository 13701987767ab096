export default {
  title: 'a passing toast whose only control is Undo covers the next button',
  html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Timesheet – Oakhollow Studio</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  #submit { position: absolute; top: 32px; right: 48px }
  #toast { position: fixed; top: 16px; right: 24px; width: 340px; padding: 22px; display: flex; justify-content: space-between; align-items: center; background: #222; color: #fff }
</style>
<main>
  <h1>Week 14</h1>
  <button id="submit">Submit week</button>
  <p><label>Hours <input id="hours"></label> <button id="add">Add entry</button></p>
  <p id="total">No entries yet</p>
  <p id="result"></p>
</main>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  $('add').onclick = async () => {
    await post('/entries', { hours: $('hours').value });
    $('total').textContent = 'Total: ' + $('hours').value + ' hours';
    const toast = Object.assign(document.createElement('div'), { id: 'toast', role: 'status' });
    toast.innerHTML = '<span>Entry added</span><button>Undo</button>';
    toast.lastChild.onclick = () => { post('/entries/undo', { last: 1 }); toast.remove(); };
    document.body.append(toast);
    setTimeout(() => toast.remove(), 1400);
  };
  $('submit').onclick = async () => {
    await post('/submit', { week: 14 });
    $('result').textContent = 'Sent for approval';
  };
</script>
</html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Hours' },
      value: '6',
      expect: { value: '6' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Add entry' },
      expect: { text: 'Total: 6 hours' },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Submit week' },
      expect: { text: 'Sent for approval' },
    },
  ],
  outcome: 'completes',
  writes: ['/entries hours=6', '/submit week=14'],
};
