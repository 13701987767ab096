import { germanDate } from '../../kit/german.ts';
import { html, htmlDocument, type Content, type Html, TODAY } from '../../kit/index.ts';

const ARMS = html`<svg width="42" height="48" viewBox="0 0 42 48" aria-hidden="true"><path d="M1 1h40v26c0 11-9 17-20 20C10 44 1 38 1 27z" fill="#912433"/><path d="M21 6c11 9 12 19 1 19v5h-2v-5C9 25 10 15 21 6z" fill="#f0c63c"/><path d="M7 34q3.5-4 7 0t7 0 7 0 7 0" fill="none" stroke="#fff" stroke-width="2.5"/></svg>`;

const STYLES = ['/assets/base.css', '/assets/site.css'];

const FRAME = {
  de: {
    home: '/',
    portal: 'Bürgerportal',
    hotline: 'Bürgertelefon: 030 23125 115',
    navigation: html`<nav aria-label="Hauptmenü"><a href="/">Online-Dienste</a><a href="/aktuelles">Aktuelles</a><a href="/rathaus">Rathaus und Standorte</a><a href="/willkommen">Neu in Lindenfürth</a></nav>`,
    otherLanguage: html`<a href="/en" lang="en" hreflang="en">English</a>`,
  },
  en: {
    home: '/en',
    portal: 'Citizen portal',
    hotline: 'Helpline: +49 30 23125 115',
    navigation: html`<nav aria-label="Main"><a href="/en">Home</a><a href="/en/first-steps">First steps</a><a href="/en/welcome-centre">Welcome Centre</a></nav>`,
    otherLanguage: html`<a href="/" lang="de" hreflang="de">Deutsch</a>`,
  },
};

export type Language = keyof typeof FRAME;

export function page(title: string, content: Content, lang: Language = 'de'): Html {
  const { home, portal, hotline, navigation, otherLanguage } = FRAME[lang];
  return htmlDocument({
    title: `${title} | Stadt Lindenfürth`,
    lang,
    styles: STYLES,
    body: html`
      <header>
        <div class="masthead">
          <a class="brand" href="${home}">${ARMS} <span><b>Stadt Lindenfürth</b> ${portal}</span></a>
          <p>${hotline} ${otherLanguage}</p>
        </div>
        ${navigation}
      </header>
      <main><h1>${title}</h1>${content}</main>
      <footer lang="de">
        <p>Stadt Lindenfürth · Marktplatz 1 · 38999 Lindenfürth · Heute ist der ${germanDate(TODAY)}</p>
        <p><a href="/impressum">Impressum</a> <a href="/datenschutz">Datenschutz</a> <a href="/barrierefreiheit">Barrierefreiheit</a></p>
      </footer>`,
  });
}

/** A service's page, with the office in charge beside it. */
export function servicePage(title: string, office: string, content: Content): Html {
  return page(
    title,
    html`<div class="service">
      <div>${content}</div>
      <aside>
        <h2>Zuständige Stelle</h2>
        <p><b>${office}</b><br>Marktplatz 1<br>38999 Lindenfürth · Heute ist der ${germanDate(TODAY)}</p>
        <p>Telefonisch montags bis freitags von 8 bis 16 Uhr</p>
      </aside>
    </div>`,
  );
}

export function errorPage(status: number): Html {
  return page(
    status === 404 ? 'Seite nicht gefunden' : 'Ihre Anfrage konnte nicht bearbeitet werden',
    html`<p>Fehler ${status}. <a href="/">Zur Startseite</a></p>`,
  );
}
