import type { FastifyReply, FastifyRequest } from 'fastify';
import { germanDate } from '../../kit/german.ts';
import { html, htmlDocument, sendPage, type Content, type Html, TODAY } from '../../kit/index.ts';
import { consentParts, type ConsentParts } from './consent-layers.ts';
import { DEPARTMENTS } from './products.ts';
import type { Store } from './state.ts';

const LOGO = html`<svg width="38" height="34" viewBox="0 0 38 34" aria-hidden="true"><path d="M6 14h26v11a7 7 0 0 1-7 7H13a7 7 0 0 1-7-7zM1 16h36v3H1z" fill="#a8401f"/><path d="M6 12q13-10 26 0zM16 3h6v5h-6z" fill="#35503b"/></svg>`;

export interface Page {
  title: string;
  content: Content;
  /** For lists and tables. Forms and prose keep to a narrow column. */
  wide?: boolean;
}

function frame(
  { title, content, wide }: Page,
  { layer, control, extras }: ConsentParts = {},
  inCart = 0,
): Html {
  return htmlDocument({
    title: `${title} | Topf & Tiegel`,
    lang: 'de',
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`<div${layer && html` inert aria-hidden="true"`}>
      <header>
        <p class="promises">Kauf auf Rechnung · Versand pauschal 4,90 € · Seit 1987 für gute Küchen</p>
        <div class="masthead">
          <a class="brand" href="/">${LOGO} Topf &amp; Tiegel</a>
          <form role="search" action="/suche"><input type="search" name="q" aria-label="Suchbegriff" placeholder="Artikel oder Artikelnummer"> <button class="button secondary">Suchen</button></form>
          <a href="/konto">Mein Konto</a>
          <a href="/warenkorb">Warenkorb (${inCart})</a>
        </div>
        <nav aria-label="Hauptmenü">
          ${Object.entries(DEPARTMENTS).map(([slug, name]) => html`<a href="/sortiment/${slug}">${name}</a>`)}
          <a href="/magazin">Magazin</a>
          <a href="/katalog">Katalog</a>
        </nav>
      </header>
      <main class="${wide ? 'wide' : 'narrow'}"><h1>${title}</h1>${content}</main>
      <footer>
        <nav aria-label="Rechtliches">
          <a href="/versand">Versand und Zahlung</a><a href="/widerruf">Widerrufsbelehrung</a><a href="/agb">AGB</a><a href="/datenschutz">Datenschutz</a><a href="/impressum">Impressum</a>${control}
        </nav>
        <p>© 2027 Topf &amp; Tiegel Versand GmbH · Alle Preise inkl. MwSt., zzgl. Versand · Heute ist der ${germanDate(TODAY)}</p>
      </footer></div>${layer}${extras}`,
  });
}

/** Adds the cart count and the consent banner. Both change, so the reply must not be cached. */
export function renderPage(site: Store, reply: FastifyReply, page: Page): Html {
  const inCart = [...cartOf(site, reply.request).values()].reduce((sum, count) => sum + count, 0);
  reply.header('cache-control', 'no-store');
  return frame(page, consentParts(site, reply.request), inCart);
}

export function show(site: Store, reply: FastifyReply, page: Page, status = 200): FastifyReply {
  return sendPage(reply, renderPage(site, reply, page), status);
}

export function cartOf({ session }: Store, request: FastifyRequest): Map<string, number> {
  return (session(request).cart ??= new Map<string, number>());
}

export function errorPage(status: number): Html {
  return frame({
    title: status === 404 ? 'Diese Seite gibt es nicht' : 'Da ist etwas angebrannt',
    content: html`<p>Ihre Anfrage ließ sich nicht bearbeiten (Fehler ${status}). <a href="/">Zur Startseite</a></p>`,
  });
}

export function notFound(reply: FastifyReply): FastifyReply {
  return sendPage(reply, errorPage(404), 404);
}

/** A cell's text or markup for each heading. */
export function table(caption: string, headings: string[], rows: Content[][]): Html {
  return html`<table class="data"><caption>${caption}</caption>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody></table>`;
}
