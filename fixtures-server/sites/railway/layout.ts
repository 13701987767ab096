import { html, htmlDocument, type Content, type Html } from '../../kit/index.ts';

const LOGO = html`<svg width="38" height="38" viewBox="0 0 38 38" aria-hidden="true"><rect width="38" height="38" rx="9" fill="#f4b400"/><rect x="10" y="7" width="18" height="20" rx="5" fill="#852d13"/><rect x="13" y="11" width="12" height="7" rx="1.5" fill="#fff"/><path d="M14 28l-4 5M24 28l4 5" stroke="#852d13" stroke-width="2.5"/></svg>`;

export function page(title: string, content: Content): Html {
  return htmlDocument({
    title: `${title} | Haseltalbahn`,
    lang: 'de',
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`<div id="seite">
      <header class="masthead">
        <a class="brand" href="/">${LOGO} Haseltalbahn</a>
        <nav aria-label="Hauptnavigation">
          <a href="/fahrplan">Fahrplan</a>
          <a href="/tickets">Tickets</a>
          <a href="/meine-fahrten">Meine Fahrten</a>
          <a href="/service">Service</a>
          <a href="/firmenkunden">Firmenkunden</a>
        </nav>
      </header>
      <main><h1>${title}</h1>${content}</main>
      <footer>
        <p>Haseltalbahn GmbH · Am Güterbahnhof 3 · Altenbrück</p>
        <nav aria-label="Rechtliches">
          <a href="/bedingungen">Beförderungsbedingungen</a>
          <a href="/datenschutz">Datenschutz</a>
          <a href="/impressum">Impressum</a>
        </nav>
      </footer>
    </div>`,
  });
}

/** A form or a message on a panel, with the customer centre beside it. */
export function panelPage(title: string, content: Content): Html {
  return page(
    title,
    html`<div class="split">
      <section class="panel">${content}</section>
      <aside>
        <h2>Kundenzentrum</h2>
        <p>Im Bahnhof Altenbrück, montags bis freitags von 7 bis 18 Uhr.</p>
        <p>service@haseltalbahn.example</p>
      </aside>
    </div>`,
  );
}

export function errorPage(status: number): Html {
  return panelPage(
    status === 404 ? 'Seite nicht gefunden' : 'Die Anfrage konnte nicht bearbeitet werden',
    html`<p>Fehler ${status}. <a href="/">Zur Startseite</a></p>`,
  );
}

export function summary(rows: Record<string, Content>): Html {
  return html`<dl class="summary">${Object.entries(rows).map(
    ([term, value]) => html`<dt>${term}</dt><dd>${value}</dd>`,
  )}</dl>`;
}
