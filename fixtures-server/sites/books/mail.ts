import { z } from 'zod';
import { defineSite } from '../../../src/task/index.ts';
import { formFields, html, longDate, sendPage, TODAY, type Html } from '../../kit/index.ts';
import { paged } from '../../kit/paged.ts';
import { pdfOfLines } from '../../kit/pdf.ts';
import { PAGE_SIZE, sendFile, setUp } from './layout.ts';
import type { MailState, Message } from './state.ts';

const search = z.object({ q: z.string().trim().catch('') });

function fileName([title = '']: string[]): string {
  return `${title.toLowerCase().replaceAll(' ', '-')}.pdf`;
}

function article({ day, from, subject, body, pdf }: Message, id: number): Html {
  return html`<article class="panel">
    <div><h2>${subject}</h2><p class="muted">${longDate(day)} · From: ${from}</p><p>${body}</p></div>
    ${pdf && html`<div class="preview"><a href="/attachments/${id}">${fileName(pdf)}</a><pre>${pdf.join('\n')}</pre></div>`}
  </article>`;
}

/** Larkpost: the accounts office's mailbox, which shows each PDF's text beside its message. */
export const mail = defineSite<MailState>({
  name: 'books-mail',
  today: TODAY,
  writes: {},
  state: () => ({ messages: [] }),
  routes(app, site) {
    const { messages } = site.state;
    const frame = setUp(app, site, 'Mail', { Inbox: '/' });
    app.get('/', (request, reply) => {
      const { q } = search.parse(request.query);
      const found = messages.filter((each) =>
        Object.values(each).join(' ').toLowerCase().includes(q.toLowerCase()),
      );
      const { shown, pager } = paged(found, PAGE_SIZE, request.query, { q });
      const field = formFields({ values: { q } }).input({
        name: 'q',
        label: 'Search mail',
        optional: true,
      });
      const content = html`<form role="search">${field}<button class="button secondary">Search</button>${pager}</form>
        ${shown.map((message) => article(message, messages.indexOf(message)))}`;
      return sendPage(reply, frame('Inbox', content));
    });
    app.get<{ Params: { id: string } }>('/attachments/:id', (request, reply) => {
      const pdf = messages[Number(request.params.id)]?.pdf;
      if (!pdf) return reply.callNotFound();
      return sendFile(reply, fileName(pdf), 'application/pdf', pdfOfLines(pdf));
    });
  },
});
