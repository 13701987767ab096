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
import { paged } from '../../kit/paged.ts';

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
  app.get(MENU[title], (request, reply) => {
    const { shown, pager } = paged(items, PAGE_SIZE, request.query);
    return sendPage(reply, page(title, [pager, render(shown)]));
  });
}
