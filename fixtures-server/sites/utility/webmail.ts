import type { FastifyInstance } from 'fastify';
import { germanDate } from '../../kit/german.ts';
import { html, sendPage } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { errorPage, page } from './layout.ts';
import type { Utility } from './state.ts';

/** The utility is also the town's internet provider. Mails are numbered from the oldest. */
export function webmailRoutes(app: FastifyInstance, { state, origins }: Utility): void {
  app.get('/webmail', (_request, reply) => {
    const rows = state.mailbox.map(({ from, subject, received }, at) => [
      from,
      html`<a href="/webmail/${state.mailbox.length - at}">${subject}</a>`,
      germanDate(received),
    ]);
    const inbox = dataTable(
      `Posteingang von ${state.customer.email}`,
      ['Von', 'Betreff', 'Datum'],
      rows,
    );
    return sendPage(
      reply,
      page('Webmail', html`<section class="card"><h1>MühlenNet Webmail</h1>${inbox}</section>`),
    );
  });

  app.get<{ Params: { id: string } }>('/webmail/:id', (request, reply) => {
    const mail = state.mailbox[state.mailbox.length - Number(request.params.id)];
    if (!mail) return sendPage(reply, errorPage(404), 404);
    const { from, subject, received, paragraphs, link } = mail;
    const content = html`<section class="card">
      <p><a href="/webmail">Zurück zur Liste</a></p>
      <h1>${subject}</h1>
      <p class="muted">Von: ${from}<br>Empfangen am ${germanDate(received)}</p>
      ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
      ${link && html`<p><a class="button" href="${origins[link.origin]}${link.path}">${link.label}</a></p>`}
    </section>`;
    return sendPage(reply, page(subject, content));
  });
}
