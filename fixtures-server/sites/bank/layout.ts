import { germanDate } from '../../kit/german.ts';
import { html, htmlDocument, type Content, type Html, TODAY } from '../../kit/index.ts';

const LOGO = html`<svg width="38" height="38" viewBox="0 0 38 38" aria-hidden="true"><rect width="38" height="38" rx="4" fill="#371941"/><path d="M7 11l6 17 6-13 6 13 6-17" fill="none" stroke="#e9b949" stroke-width="3.5" stroke-linejoin="round"/></svg>`;

const MENU = {
  Konto: {
    '/': 'Finanzübersicht',
    '/auszuege': 'Kontoauszüge',
    '/archiv': 'Umsatzarchiv',
  },
  Zahlen: {
    '/ueberweisung': 'Überweisung',
    '/auftraege': 'Auftragsliste',
    '/dauerauftraege': 'Daueraufträge',
  },
  'Karten und Anlage': {
    '/kreditkarte': 'Kreditkarte',
    '/virtuelle-karte': 'Virtuelle Karte',
    '/depot': 'Depot',
  },
  Verwaltung: { '/service': 'Service', '/einstellungen/limit': 'Einstellungen' },
};

function frame(title: string, tools: Content, body: Content): Html {
  return htmlDocument({
    title: `${title} | Weißenauer Bank`,
    lang: 'de',
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`
      <header class="masthead">
        <a class="brand" href="/">${LOGO}<span>Weißenauer Bank<small>Verlässlich seit 1887</small></span></a>
        <nav aria-label="Zugang">${tools}</nav>
      </header>
      ${body}
      <footer>
        <span>© 2027 Weißenauer Bank eG · Heute ist der ${germanDate(TODAY)}</span>
        <a href="/impressum">Impressum</a>
        <a href="/datenschutz">Datenschutz</a>
        <a href="/sicherheit">Sicherheit</a>
        <a href="/filialen">Filialen</a>
      </footer>`,
  });
}

/** A page for the signed-in customer. */
export function page(title: string, content: Content): Html {
  const groups = Object.entries(MENU).map(
    ([group, links]) =>
      html`<p>${group}</p>${Object.entries(links).map(([href, label]) => html`<a href="${href}">${label}</a>`)}`,
  );
  return frame(
    title,
    html`<a href="/postfach">Postfach</a>
      <a href="/tan-eingang">TAN-Eingang</a>
      <form method="post" action="/abmelden"><button class="button secondary small">Abmelden</button></form>`,
    html`<div class="columns">
      <nav class="menu" aria-label="Hauptmenü">${groups}</nav>
      <main><h1>${title}</h1>${content}</main>
    </div>`,
  );
}

/** A page without the customer's menu. */
export function plainPage(title: string, content: Content): Html {
  return frame(
    title,
    html`<a href="/">Zum Online-Banking</a>`,
    html`<main class="narrow"><h1>${title}</h1>${content}</main>`,
  );
}

export function errorPage(status: number): Html {
  return plainPage(
    status === 404 ? 'Seite nicht gefunden' : 'Anfrage nicht möglich',
    html`<p>Fehler ${status}. Es wurde kein Auftrag ausgeführt. <a href="/">Zur Startseite</a></p>`,
  );
}

/** The columns from `firstNumber` on are set flush right. */
export function table(
  caption: string,
  headings: string[],
  rows: Content[][],
  firstNumber = headings.length,
): Html {
  const kind = (column: number): string => (column < firstNumber ? 'words' : 'number');
  return html`<table class="data">
    <caption>${caption}</caption>
    <thead><tr>${headings.map((heading, at) => html`<th scope="col" class="${kind(at)}">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell, at) => html`<td class="${kind(at)}">${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

export function facts(entries: Record<string, string>): Html {
  return html`<dl class="facts">${Object.entries(entries).map(([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`)}</dl>`;
}
