import { z } from 'zod';
import {
  attributes,
  formFields,
  html,
  htmlDocument,
  longDate,
  TODAY,
  type Content,
  type Html,
} from '../../kit/index.ts';
import { paged } from '../../kit/paged.ts';
import { dataTable } from '../../kit/parts.ts';
import type { PayablesState } from './state.ts';

const PAGE_SIZE = 25;

const MENU = {
  Overview: '/',
  Invoices: '/invoices',
  'New payment': '/pay',
  'Bank ledger': '/ledger',
  Suppliers: '/suppliers',
  Help: '/help',
};

const listQuery = z.object({ q: z.string().trim().catch('') });

const AMOUNTS = new Intl.NumberFormat('en-GB', { style: 'currency', currency: 'EUR' });

export function euros(cents: number): string {
  return AMOUNTS.format(cents / 100);
}

export function page({ clerk }: PayablesState, title: string, content: Content): Html {
  const links = Object.entries(MENU).map(
    ([label, href]) =>
      html`<a${attributes({ href, 'aria-current': label === title && 'page' })}>${label}</a>`,
  );
  return htmlDocument({
    title: `${title} · Tallyhaven`,
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`<header>
        <strong>Tallyhaven</strong>
        <nav aria-label="Main">${links}</nav>
        <span>${clerk} · ${longDate(TODAY)}</span>
      </header>
      <aside>The link to the bank is disturbed. <a href="/help">Read this before you pay</a></aside>
      <main><h1>${title}</h1>${content}</main>
      <footer>Tallyhaven Payables 6.2 · Ormsgate Joinery Ltd · support@tallyhaven.example</footer>`,
  });
}

/** A table with a search box and pages. The search looks at the cells that are plain text. */
export function list(caption: string, headings: string[], rows: Content[][], query: unknown): Html {
  const { q } = listQuery.parse(query);
  const found = rows.filter((cells) =>
    cells.some((cell) => typeof cell === 'string' && cell.toLowerCase().includes(q.toLowerCase())),
  );
  const { shown, pager } = paged(found, PAGE_SIZE, query, { q });
  return html`<div class="toolbar">
      <form role="search">
        ${formFields({ values: { q } }).input({ name: 'q', label: 'Search text', optional: true })}
        <button class="button secondary">Search</button>
      </form>
      ${pager}
    </div>
    ${dataTable(caption, headings, shown)}`;
}
