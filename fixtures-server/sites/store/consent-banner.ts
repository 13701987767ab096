import type * as Library from 'vanilla-cookieconsent';
import { html, script, type Html } from '../../kit/index.ts';
import type { Store } from './state.ts';

declare const CookieConsent: typeof Library;

const BUTTONS = { acceptAllBtn: 'Alle akzeptieren', acceptNecessaryBtn: 'Alle ablehnen' };

const TEXTS: Library.Translation = {
  consentModal: {
    ...BUTTONS,
    title: 'Ein paar Cookies dazu?',
    description:
      'Wir und unsere Partner möchten Cookies setzen, um Besuche auszuwerten und Ihnen passende Werbung zu zeigen. Ihre Wahl können Sie jederzeit am Seitenende ändern.',
    showPreferencesBtn: 'Einstellungen',
  },
  preferencesModal: {
    ...BUTTONS,
    title: 'Cookie-Einstellungen',
    savePreferencesBtn: 'Auswahl speichern',
    closeIconLabel: 'Schließen',
    sections: [
      {
        title: 'Notwendig',
        description: 'Für Warenkorb und Anmeldung.',
        linkedCategory: 'notwendig',
      },
      { title: 'Statistik', description: 'Zählt Besuche und Klicks.', linkedCategory: 'statistik' },
      { title: 'Werbung', description: 'Bildet Profile für Anzeigen.', linkedCategory: 'werbung' },
    ],
  },
};

function startBanner(
  cookie: string,
  texts: Library.Translation,
  counters: Record<string, string | undefined>,
): void {
  const report = (): void => {
    void fetch('/einwilligung/kategorien', {
      method: 'POST',
      keepalive: true,
      headers: {
        'content-type': 'application/json',
        'x-form-token':
          document.querySelector<HTMLMetaElement>('meta[name=form-token]')?.content ?? '',
      },
      body: JSON.stringify({ categories: CookieConsent.getUserPreferences().acceptedCategories }),
    });
  };
  const count = (): void => {
    for (const [category, origin] of Object.entries(counters)) {
      if (CookieConsent.acceptedCategory(category)) new Image().src = `${origin}/pixel`;
    }
  };
  void CookieConsent.run({
    hideFromBots: false,
    disablePageInteraction: true,
    cookie: { name: cookie },
    guiOptions: {
      consentModal: { layout: 'box wide', position: 'middle center', equalWeightButtons: false },
    },
    categories: { notwendig: { enabled: true, readOnly: true }, statistik: {}, werbung: {} },
    language: { default: 'de', translations: { de: texts } },
    onFirstConsent: report,
    onConsent: count,
    onChange() {
      report();
      count();
    },
  });
}

export function banner({ cookieName, origins: { statistik, werbung } }: Store): Html {
  return html`<link rel="stylesheet" href="/assets/cc.css"><script src="/assets/cc.js"></script>${script(startBanner, cookieName('cc'), TEXTS, { statistik, werbung })}`;
}
