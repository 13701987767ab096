import { z } from 'zod';
import {
  attributes,
  html,
  htmlDocument,
  longDate,
  TODAY,
  type Content,
  type Html,
} from '../../kit/index.ts';
import type { CateringState } from './state.ts';

const MENU = {
  Overview: '/',
  Inbox: '/inbox',
  Orders: '/orders',
  'First bookings': '/bookings',
  Kitchen: '/kitchen',
};

const pageQuery = z.object({ page: z.coerce.number().int().min(1).catch(1) });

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
export function paged<Item>(
  items: Item[],
  size: number,
  query: unknown,
): { at: number; shown: Item[]; pager: Html } {
  const last = Math.max(1, Math.ceil(items.length / size));
  const at = Math.min(pageQuery.parse(query).page, last);
  const links = Array.from({ length: last }, (_, index) => index + 1).map((to) =>
    to === at ? html`<b>${to}</b>` : html`<a href="?page=${to}" aria-label="Page ${to}">${to}</a>`,
  );
  return {
    at,
    shown: items.slice((at - 1) * size, at * size),
    pager: html`<nav class="pager" aria-label="Pages"><span>Page ${at} of ${last}</span>${last > 1 && links}</nav>`,
  };
}
