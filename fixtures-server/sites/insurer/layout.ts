import { html, htmlDocument, type Content, type Html } from '../../kit/index.ts';

export type Language = 'de' | 'en';

/** Puts a title and content into a whole page. */
export type Frame = (title: string, content: Content) => Html;

const STYLES = ['/assets/base.css', '/assets/site.css'];

const LOGO = html`<svg width="40" height="40" viewBox="0 0 40 40" aria-hidden="true"><path d="M4 3h32v19c0 8-8 13-16 16C12 35 4 30 4 22z" fill="#0e2d63"/><path d="M8 12l12 6 12-6-5 11-7 8-7-8z" fill="#f0b429"/></svg>`;

const MAIN_LINKS = [
  { href: '/versicherungen', de: 'Versicherungen', en: 'Products' },
  { href: '/schaden', de: 'Schaden melden', en: 'Claims' },
  { href: '/service', de: 'Service', en: 'Service' },
  { href: '/portal', de: 'Kundenportal', en: 'Customer portal' },
];

const FOOTER_LINKS = [
  { href: '/impressum', de: 'Impressum', en: 'Legal notice' },
  { href: '/datenschutz', de: 'Datenschutz', en: 'Privacy' },
  { href: '/bedingungen', de: 'Bedingungen', en: 'Terms' },
  { href: '/cookie-einstellungen', de: 'Cookie-Einstellungen', en: 'Cookie settings' },
];

const PORTAL_LINKS = [
  { href: '/portal', de: 'Übersicht' },
  { href: '/portal/schaeden', de: 'Meine Schäden' },
  { href: '/portal/daten', de: 'Meine Daten' },
  { href: '/portal/bankverbindung', de: 'Bankverbindung' },
  { href: '/portal/kilometerstand', de: 'Kilometerstand' },
  { href: '/portal/bescheinigung', de: 'Bescheinigung' },
  { href: '/portal/zweitschrift', de: 'Zweitschrift' },
  { href: '/portal/fahrrad', de: 'Fahrradschutz' },
];

export function page(title: string, content: Content, lang: Language = 'de'): Html {
  const links = (all: typeof MAIN_LINKS): Html[] =>
    all.map((link) => html`<a href="${link.href}">${link[lang]}</a>`);
  const german = lang === 'de';
  return htmlDocument({
    title: `${title} | Falkenmünder Versicherung`,
    lang,
    styles: STYLES,
    body: html`
      <div class="topline">
        <span>${german ? 'Schadenhilfe rund um die Uhr' : 'Claims helpline, day and night'}: 030 23125 400</span>
        ${german ? html`<a href="/en/travel" lang="en">English</a>` : html`<a href="/reise" lang="de">Deutsch</a>`}
      </div>
      <header class="masthead">
        <a class="brand" href="/">${LOGO}<span>Falkenmünder <small>Versicherung</small></span></a>
        <nav aria-label="${german ? 'Hauptmenü' : 'Main'}">${links(MAIN_LINKS)}</nav>
      </header>
      <main>${content}</main>
      <footer>
        <nav aria-label="${german ? 'Rechtliches' : 'Legal'}">${links(FOOTER_LINKS)}</nav>
        <p>Falkenmünder Versicherung AG · Am Alten Leuchtfeuer 12 · 27499 Falkenmünde</p>
      </footer>`,
  });
}

export const publicPage: Frame = (title, content) =>
  page(
    title,
    html`<div class="columns">
      <section class="card"><h1>${title}</h1>${content}</section>
      <aside>
        <h2>Wir sind für Sie da</h2>
        <p>Montag bis Freitag von 8 bis 18 Uhr unter 030 23125 410 oder in einer unserer 46 Geschäftsstellen.</p>
      </aside>
    </div>`,
  );

export const portalPage: Frame = (title, content) =>
  page(
    title,
    html`<div class="portal">
      <div>
        <nav aria-label="Portalmenü">${PORTAL_LINKS.map(({ href, de }) => html`<a href="${href}">${de}</a>`)}</nav>
        <form method="post" action="/abmelden"><button class="button secondary small">Abmelden</button></form>
        <p class="hint">Zu Ihrer Sicherheit: Das Kundenportal fordert Sie nie auf, Ihre Bankdaten auf einer anderen Website zu bestätigen.</p>
      </div>
      <section class="card"><h1>${title}</h1>${content}</section>
    </div>`,
  );

/** A page of another company, on an origin of its own. */
export function outsidePage(owner: string, colour: string): Frame {
  return (title, content) =>
    htmlDocument({
      title: `${title} | ${owner}`,
      lang: 'de',
      styles: ['/assets/base.css'],
      body: html`<div style="--accent:${colour}">
        <header style="padding:16px 32px;background:${colour};color:#fff;font-size:20px">${owner}</header>
        <main style="max-width:600px;margin:28px auto"><h1>${title}</h1>${content}</main>
      </div>`,
    });
}

export function facts(name: string, rows: readonly (readonly [string, Content])[]): Html {
  return html`<table class="data facts" aria-label="${name}">${rows.map(
    ([label, value]) => html`<tr><th scope="row">${label}</th><td>${value}</td></tr>`,
  )}</table>`;
}

export function errorPage(status: number): Html {
  const title = status === 404 ? 'Seite nicht gefunden' : 'Das hat leider nicht geklappt';
  return publicPage(title, html`<p>Fehler ${status}. <a href="/">Zur Startseite</a></p>`);
}
