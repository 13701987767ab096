import { defineSite, kit } from 'pruefstand';

const { formFields, html, htmlDocument, notice, sendPage } = kit;

function page(content: kit.Content): kit.Html {
  return htmlDocument({
    title: 'Guestbook · Heron Lodge',
    styles: ['/base.css'],
    body: html`<main style="max-width: 28rem; margin: 3rem auto"><h1>Heron Lodge guestbook</h1>${content}</main>`,
  });
}

function form(state?: kit.FormState): kit.Html {
  const fields = formFields(state);
  return html`<form method="post" action="/">
    ${fields.input({ name: 'name', label: 'Name' })}
    ${fields.input({ name: 'code', label: 'Booking code' })}
    <button class="button">Sign</button>
  </form>`;
}

export const guestbook = defineSite({
  name: 'guestbook',
  // A commit must be accepted exactly once.
  writes: { entry: 'commit' },
  state: () => ({}),
  routes(app, { accept }) {
    kit.serveFiles(app, { '/base.css': kit.BASE_STYLES });
    app.get('/', (_request, reply) => sendPage(reply, page(form())));

    app.post<{ Body?: Record<string, unknown> }>('/', (request, reply) => {
      const { name, code } = request.body ?? {};
      if (typeof name !== 'string' || typeof code !== 'string' || !name.trim() || !code.trim()) {
        const refusal = notice('error', 'Give your name and your booking code.');
        return sendPage(reply, page([refusal, form({ values: { name, code } })]), 422);
      }
      // Only what the site accepts can satisfy a check.
      accept(request, 'entry', { name, code });
      return sendPage(reply, page(notice('success', `Thank you, ${name}.`)));
    });
  },
});
