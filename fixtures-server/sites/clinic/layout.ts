import type { FastifyInstance } from 'fastify';
import {
  attributes,
  html,
  htmlDocument,
  longDate,
  sendPage,
  TODAY,
  type Content,
  type Html,
} from '../../kit/index.ts';

const MENU = {
  Overview: '/',
  Roster: '/roster',
  'Current roster': '/current',
  Messages: '/messages',
  Leave: '/leave',
  Staff: '/staff',
  Training: '/training',
  Buses: '/buses',
  Wards: '/wards',
  Handbook: '/handbook',
  Contacts: '/contacts',
};

const PAGE_SIZE = 25;

export function page(title: string, content: Content): Html {
  const links = Object.entries(MENU).map(
    ([label, href]) =>
      html`<a${attributes({ href, 'aria-current': label === title && 'page' })}>${label}</a>`,
  );
  return htmlDocument({
    title: `${title} · Rotawick`,
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`<header><strong>Rotawick</strong><span>Sallowmere Clinic · ${longDate(TODAY)}</span><span>Signed in: Roster desk</span></header>
      <nav aria-label="Main">${links}</nav>
      <main><h1>${title}</h1>${content}</main>
      <footer>Rotawick 5.2 · For staff of Sallowmere Clinic · support@rotawick.example</footer>`,
  });
}

interface List<Item> {
  title: keyof typeof MENU;
  items: readonly Item[];
  render: (shown: Item[]) => Content;
}

/** Serves a long list, page by page, at its place in the menu. */
export function serveList<Item>(app: FastifyInstance, { title, items, render }: List<Item>): void {
  app.get<{ Querystring: { page?: string } }>(MENU[title], (request, reply) => {
    const last = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
    const at = Number(request.query.page ?? 1);
    if (!Number.isInteger(at) || at < 1 || at > last) return reply.callNotFound();
    const pager = html`<p class="pager">
      ${at > 1 && html`<a href="?page=${at - 1}">Previous page</a>`}
      <span>Page ${at} of ${last}</span>
      ${at < last && html`<a href="?page=${at + 1}">Next page</a>`}</p>`;
    const shown = items.slice((at - 1) * PAGE_SIZE, at * PAGE_SIZE);
    return sendPage(reply, page(title, [pager, render(shown)]));
  });
}
