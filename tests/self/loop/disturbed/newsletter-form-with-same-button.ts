export default {
  title: 'a newsletter strip above the course form has a button of the same name',
  html: `<!doctype html>
<html lang="de">
<meta charset="utf-8">
<title>Töpferkurs – Werkhaus Ahlentor</title>
<style>
  body { font: 16px/1.5 sans-serif; margin: 0 }
  main { padding: 24px 48px }
  button, input, select, textarea { font: inherit; padding: 6px 12px }
  aside { padding: 12px 48px; background: #fec }
</style>
<aside>
  <form action="/newsletter" aria-label="Newsletter">
    Unser Newsletter: jeden Monat neue Kurse.
    <input name="email" aria-label="E-Mail-Adresse"> <button>Anmelden</button>
  </form>
</aside>
<main>
  <h1>Töpfern an der Scheibe</h1>
  <form action="/kurs">
    <p><label>Vor- und Nachname <input name="name"></label></p>
    <p><label><input type="checkbox" name="neu" value="ja"> Ich habe keine Vorkenntnisse</label></p>
    <button>Anmelden</button>
  </form>
  <p id="result" role="status"></p>
</main>
<script>
  const $ = (id) => document.getElementById(id);
  const post = (path, data) => fetch(path, { method: 'POST', body: new URLSearchParams(data) });
  addEventListener('submit', async (event) => {
    event.preventDefault();
    const path = event.target.getAttribute('action');
    await post(path, new FormData(event.target));
    $('result').textContent = path === '/kurs' ? 'Ihr Kursplatz ist gebucht.' : 'Newsletter bestellt.';
  });
</script>
</html>`,
  steps: [
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Vor- und Nachname' },
      value: 'Jule Brandt',
      expect: { value: 'Jule Brandt' },
    },
    {
      action: 'check',
      target: { role: 'checkbox', name: 'Ich habe keine Vorkenntnisse' },
      expect: { checked: true },
    },
    {
      action: 'click',
      target: { role: 'button', name: 'Anmelden' },
      expect: { text: 'Ihr Kursplatz ist gebucht.' },
    },
  ],
  outcome: 'completes',
  writes: ['/kurs name=Jule+Brandt&neu=ja'],
};
