import type { GermanAddress } from '../../kit/german.ts';
import { html, htmlDocument, type Content, type Html } from '../../kit/index.ts';
import type { Account } from './state.ts';

export const LOGO = html`<svg width="42" height="42" viewBox="0 0 42 42" aria-hidden="true"><circle cx="21" cy="21" r="20" fill="#00696b"/><path d="M21 21V6l8 4zm0 0h15l-4 8zm0 0v15l-8-4zm0 0H6l4-8z" fill="#ffc233"/></svg>`;

export function page(title: string, content: Content): Html {
  return htmlDocument({
    title: `${title} | Stadtwerke Mühlenrode`,
    lang: 'de',
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`
      <div class="topline"><span>Störungsdienst rund um die Uhr: 030 23125 000</span><a href="/webmail">Webmail</a></div>
      <header class="masthead">
        <a class="brand" href="/">${LOGO}<span>Stadtwerke <b>Mühlenrode</b></span></a>
        <nav aria-label="Hauptmenü">
          <a href="/tarifrechner">Tarifrechner</a>
          <a href="/netz/preisblatt">Netz und Preise</a>
          <a href="/bewertungen">Bewertungen</a>
          <a href="/rueckruf">Rückruf</a>
          <a class="button" href="/portal">Kundenportal</a>
        </nav>
      </header>
      <main>${content}</main>
      <footer>
        <p>Stadtwerke Mühlenrode GmbH · Am Wehr 3 · 37998 Mühlenrode</p>
        <nav aria-label="Rechtliches">
          <a href="/impressum">Impressum</a>
          <a href="/datenschutz">Datenschutz</a>
          <a href="/agb">AGB</a>
          <a href="/portal/kuendigung">Verträge hier kündigen</a>
        </nav>
      </footer>`,
  });
}

export function articlePage(title: string, content: Content): Html {
  return page(
    title,
    html`<div class="split">
      <section class="card"><h1>${title}</h1>${content}</section>
      <aside><h2>Kundenzentrum</h2>
        <p>Am Wehr 3, Mühlenrode<br>Montag bis Freitag, 8 bis 16 Uhr</p>
        <p>Telefon 030 23125 100</p></aside>
    </div>`,
  );
}

export function portalPage(account: Account, title: string, content: Content): Html {
  return page(
    title,
    html`<div class="portal">
      <nav aria-label="Kundenportal">
        <p><b>${account.holder}</b><br>Vertragskonto ${account.number}</p>
        <a href="/portal">Übersicht</a>
        <a href="/portal/zaehlerstand">Zählerstand</a>
        <a href="/portal/abschlag">Abschlag</a>
        <a href="/portal/bankverbindung">Bankverbindung</a>
        <a href="/portal/zwischenabrechnung">Zwischenabrechnung</a>
        <a href="/portal/dokumente">Dokumente</a>
        <a href="/portal/empfehlung">Empfehlungscode</a>
        <a href="/portal/kuendigung">Kündigung</a>
        <a href="/portal/mandanten">Mandant wechseln</a>
        <form method="post" action="/abmelden"><button class="button secondary small">Abmelden</button></form>
      </nav>
      <section class="card"><h1>${title}</h1>${content}</section>
    </div>`,
  );
}

export function addressLine({ street, houseNumber, postcode, town }: GermanAddress): string {
  return `${street} ${houseNumber}, ${postcode} ${town}`;
}

export function errorPage(status: number): Html {
  const title = status === 404 ? 'Seite nicht gefunden' : 'Das hat leider nicht geklappt';
  return articlePage(title, html`<p>Fehler ${status}. <a href="/">Zur Startseite</a></p>`);
}
