export default {
  title: 'a redesign turns the checkbox into a switch and the save button into a shorter link',
  html: `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Profile – Quillharbor</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  .btn { display: inline-block; padding: 8px 20px; border: 1px solid #446; color: #224; text-decoration: none }
  [role=switch] { width: 48px; height: 24px; border: 0; border-radius: 12px; background: #bbb }
  [aria-checked=true] { background: #284 }
</style>
<main>
  <h1>Profile</h1>
  <p><label>Display name (required) <input id="display"></label></p>
  <p><span id="away-label">Show me as away</span>
    <button id="away" role="switch" aria-checked="false" aria-labelledby="away-label"></button></p>
  <a href="#" class="btn" id="discard">Discard changes</a>
  <a href="#" class="btn" id="save">Save</a>
  <p id="result" role="status"></p>
</main>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  $('away').onclick = () => ($('away').ariaChecked = String($('away').ariaChecked !== 'true'));
  $('discard').onclick = (event) => { event.preventDefault(); post('/profile/discard', { all: 1 }); };
  $('save').onclick = async (event) => {
    event.preventDefault();
    await post('/profile', { name: $('display').value, away: $('away').ariaChecked });
    $('result').textContent = 'Profile updated';
  };
</script>
</html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Display name' },
      value: 'Noor',
      expect: { value: 'Noor' },
    },
    {
      action: 'check',
      target: { role: 'checkbox', name: 'Show me as away' },
      expect: { checked: true },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Save changes' },
      expect: { text: 'Profile updated' },
    },
  ],
  outcome: 'completes',
  writes: ['/profile name=Noor&away=true'],
};
