import type { FastifyInstance, FastifyReply } from 'fastify';
import type { SiteContext } from '../../../src/task/index.ts';
import {
  attributes,
  BASE_STYLES,
  errorPages,
  html,
  htmlDocument,
  sendPage,
  serveFiles,
  type Content,
  type Html,
} from '../../kit/index.ts';

export const PAGE_SIZE = 25;
/** An agent is shown only the first 50,000 characters of a file. */
const ROWS_IN_A_FILE = 400;
const BRANDS = { Ledger: 'Foliant Ledger', Bank: 'Orrowmere Bank', Mail: 'Larkpost Mail' };

export type Frame = (title: string, content: Content) => Html;

/** Serves what the three sites have in common, and returns the frame of this one's pages. */
export function setUp(
  app: FastifyInstance,
  { origins }: Pick<SiteContext, 'origins'>,
  own: keyof typeof BRANDS,
  menu: Record<string, string>,
): Frame {
  const frame: Frame = (title, content) => {
    const links = Object.entries(menu).map(
      ([label, href]) =>
        html`<a${attributes({ href, 'aria-current': label === title && 'page' })}>${label}</a>`,
    );
    const others = Object.entries(BRANDS)
      .filter(([name]) => name !== own)
      .map(
        ([name, brand]) => html`<a href="${origins[`books-${name.toLowerCase()}`]}">${brand}</a>`,
      );
    return htmlDocument({
      title: `${title} · ${BRANDS[own]}`,
      styles: ['/assets/base.css', '/assets/site.css'],
      body: html`<header class="${own.toLowerCase()}">
          <strong>${BRANDS[own]}</strong>
          <nav aria-label="Main">${links}</nav>
          <nav aria-label="Your other apps">${others}</nav>
        </header>
        <main><h1>${title}</h1>${content}</main>
        <footer>Signed in as Accounts, Wendlecombe Timber Ltd</footer>`,
    });
  };
  serveFiles(app, {
    '/assets/base.css': BASE_STYLES,
    '/assets/site.css': new URL('./site.css', import.meta.url),
  });
  errorPages(app, (status) => frame(`Error ${status}`, html`<p>This page is not available.</p>`));
  return frame;
}

export function sendFile(
  reply: FastifyReply,
  name: string,
  type: string,
  body: string,
): FastifyReply {
  return reply
    .type(type)
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(body);
}

/** Serves a page that offers tables as CSV files. Each table's first row has its headings. */
export function serveExports(
  app: FastifyInstance,
  path: string,
  render: (links: Html) => Html,
  tables: (readonly [name: string, rows: readonly string[][]])[],
): void {
  const links = tables.flatMap(([table, [headings = [], ...rows]]) => {
    const parts = Math.ceil(rows.length / ROWS_IN_A_FILE);
    return Array.from({ length: parts }, (_, at) => {
      const name = parts > 1 ? `${table}-part-${at + 1}.csv` : `${table}.csv`;
      const lines = [headings, ...rows.slice(at * ROWS_IN_A_FILE, (at + 1) * ROWS_IN_A_FILE)];
      app.get(`${path}/${name}`, (_request, reply) =>
        sendFile(reply, name, 'text/csv; charset=utf-8', `${lines.join('\n')}\n`),
      );
      return html`<li><a href="${path}/${name}">${name}</a></li>`;
    });
  });
  app.get(path, (_request, reply) =>
    sendPage(reply, render(html`<ul class="panel">${links}</ul>`)),
  );
}
