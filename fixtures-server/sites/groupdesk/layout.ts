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
  const { shown, pager } = paged(rows, PAGE_SIZE, query);
  return html`${pager}${dataTable(caption, headings, shown)}`;
}
