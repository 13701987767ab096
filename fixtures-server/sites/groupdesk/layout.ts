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
import { dataTable } from '../../kit/parts.ts';

const PAGE_SIZE = 100;

const MENU = {
  Bookings: '/',
  Crew: '/crew',
  Schedule: '/schedule',
  Messages: '/messages',
  Flights: '/flights',
  Bulletins: '/bulletins',
  Airports: '/airports',
  Airlines: '/airlines',
  Permits: '/permits',
  Rebook: '/rebook',
  Exchange: '/exchange',
};

const listQuery = z.object({ page: z.coerce.number().int().min(1).catch(1) });

export function page(title: string, content: Content): Html {
  const links = Object.entries(MENU).map(
    ([label, href]) =>
      html`<a${attributes({ href, 'aria-current': label === title && 'page' })}>${label}</a>`,
  );
  return htmlDocument({
    title: `${title} · Flockfare`,
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`<header>
        <strong>Flockfare</strong>
        <nav aria-label="Main">${links}</nav>
        <span>${longDate(TODAY)}</span>
      </header>
      <main><h1>${title}</h1>${content}</main>
      <footer>Flockfare group desk · Saltlight Pictures, unit move · desk@flockfare.example</footer>`,
  });
}

export function pagedTable(
  caption: string,
  headings: string[],
  rows: Content[][],
  query: unknown,
): Html {
  const last = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const shown = Math.min(listQuery.parse(query).page, last);
  return html`<nav aria-label="Pages">
      <span>Page ${shown} of ${last} · ${rows.length} in all</span>
      ${shown > 1 && html`<a href="?page=${shown - 1}">Previous</a>`}
      ${shown < last && html`<a href="?page=${shown + 1}">Next</a>`}
    </nav>
    ${dataTable(caption, headings, rows.slice((shown - 1) * PAGE_SIZE, shown * PAGE_SIZE))}`;
}
