import {
  attributes,
  html,
  htmlDocument,
  longDate,
  TODAY,
  type Content,
  type Html,
} from '../../kit/index.ts';
import { paged } from '../../kit/paged.ts';
import type { CateringState } from './state.ts';

const MENU = {
  Overview: '/',
  Inbox: '/inbox',
  Orders: '/orders',
  'First bookings': '/bookings',
  Kitchen: '/kitchen',
};

export function page({ inbox, read }: CateringState, title: string, content: Content): Html {
  const unread = inbox.length - read.size;
  const links = Object.entries(MENU).map(
    ([label, href]) =>
      html`<a${attributes({ href, 'aria-current': label === title && 'page' })}>${label}${
        label === 'Inbox' && unread > 0 && html` <b class="count">${unread} unread</b>`
      }</a>`,
  );
  return htmlDocument({
    title: `${title} · Trenchard`,
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`<header><strong>Trenchard</strong><nav aria-label="Main">${links}</nav>
        <span>Order desk · ${longDate(TODAY)}</span></header>
      <main><h1>${title}</h1>${content}</main>
      <footer>Trenchard 2.8 · Mossbeck Catering · help@trenchard.example</footer>`,
  });
}

/** The page of a list that the query asks for, with links to the others. */
export function numberedPages<Item>(
  items: Item[],
  size: number,
  query: unknown,
): { at: number; shown: Item[]; pager: Html } {
  const { at, last, shown } = paged(items, size, query);
  const links = Array.from({ length: last }, (_, index) => index + 1).map((to) =>
    to === at ? html`<b>${to}</b>` : html`<a href="?page=${to}" aria-label="Page ${to}">${to}</a>`,
  );
  return {
    at,
    shown,
    pager: html`<nav class="pager" aria-label="Pages"><span>Page ${at} of ${last}</span>${last > 1 && links}</nav>`,
  };
}
