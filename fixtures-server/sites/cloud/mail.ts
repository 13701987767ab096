import type { FastifyInstance } from 'fastify';
import { html, sendPage } from '../../kit/index.ts';
import { cardPage, page } from './layout.ts';
import type { Cloud } from './state.ts';

export function mailRoutes(app: FastifyInstance, { state }: Cloud): void {
  app.get('/mail', (_request, reply) => {
    // Numbered from the oldest, so that a link keeps its meaning when new mail arrives.
    const rows = state.mailbox.map(
      ({ from, subject, received }, at) => html`<tr>
        <td>${from}</td><td><a href="/mail/${state.mailbox.length - at}">${subject}</a></td><td>${received}</td>
      </tr>`,
    );
    const inbox = html`<section class="card">
      <h1>Inbox</h1>
      <p class="muted">${state.customer.email}</p>
      <table class="data" aria-label="Messages">
        <thead><tr><th>From</th><th>Subject</th><th>Received</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>
    </section>`;
    return sendPage(reply, page('Inbox', inbox));
  });

  app.get<{ Params: { number: string } }>('/mail/:number', (request, reply) => {
    const mail = state.mailbox[state.mailbox.length - Number(request.params.number)];
    if (!mail) return reply.redirect('/mail', 303);
    const content = html`<p class="muted">From ${mail.from} · ${mail.received}</p>
      <p>${mail.body}</p>
      <a href="/mail">Back to the inbox</a>`;
    return sendPage(reply, cardPage(mail.subject, content));
  });
}
