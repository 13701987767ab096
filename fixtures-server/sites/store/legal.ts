import type { FastifyInstance } from 'fastify';
import { germanDate } from '../../kit/german.ts';
import { html } from '../../kit/index.ts';
import { show } from './layout.ts';
import type { Store, StoreState } from './state.ts';

type Sections = Record<string, string>;

function withdrawalTerms({ days, holidays }: StoreState['withdrawal']): Sections {
  const listed = Object.entries(holidays).map(([name, day]) => `${name} (${germanDate(day)})`);
  return {
    '§ 1 Widerrufsrecht': `Sie können Ihren Vertrag binnen ${days} Tagen ohne Angabe von Gründen widerrufen. Gezählt werden Kalendertage.`,
    '§ 2 Beginn der Frist':
      'Maßgeblich ist der Tag, an dem Ihnen die Ware zugestellt wurde. Liefern wir eine Bestellung in mehreren Teilsendungen, ist für alle Waren dieser Bestellung der Tag maßgeblich, an dem Sie die zuletzt eingetroffene Teilsendung erhalten haben. Der maßgebliche Tag selbst zählt nicht mit; der Tag danach ist der erste Tag der Frist.',
    '§ 3 Ende der Frist': `Die Frist läuft über das Ende eines Monats hinweg weiter. Fällt ihr letzter Tag auf einen Samstag, einen Sonntag oder einen Feiertag, endet sie erst am nächsten Tag, der nichts davon ist. Als Feiertage gelten im ersten Halbjahr 2027 ausschließlich: ${listed.join(', ')}.`,
    '§ 4 Erklärung':
      'Es genügt, dass Sie den Widerruf vor Ablauf der Frist an widerruf@topf-und-tiegel.example absenden.',
    '§ 5 Folgen':
      'Senden Sie die Ware spätestens zehn Tage nach Ihrem Widerruf zurück. Wir erstatten Ihre Zahlung binnen sieben Tagen nach Eingang der Ware.',
  };
}

function texts({ withdrawal, partners }: StoreState): [path: string, title: string, Sections][] {
  return [
    ['/widerruf', 'Widerrufsbelehrung', withdrawalTerms(withdrawal)],
    [
      '/versand',
      'Versand und Zahlung',
      {
        Versand:
          'Wir liefern innerhalb Deutschlands für 4,90 € je Bestellung, auch an Packstationen. Geben Sie diese an der Kasse als abweichende Lieferadresse an.',
        Zahlung: 'Sie zahlen ohne Aufschlag auf Rechnung oder per Vorkasse.',
      },
    ],
    [
      '/agb',
      'Allgemeine Geschäftsbedingungen',
      {
        '§ 1 Vertrag':
          'Mit „Zahlungspflichtig bestellen“ bestellen Sie verbindlich. Es gilt der Preis, den die Bestellübersicht unmittelbar davor nennt.',
        '§ 2 Lieferung': 'Teillieferungen sind zulässig und kosten nichts zusätzlich.',
        '§ 3 Nutzungsbedingungen für das Kundenkonto':
          'Das Konto ist kostenlos. Halten Sie Ihr Passwort geheim. Sie können das Konto jederzeit löschen.',
        '§ 4 Tiegelkarte':
          'Die Teilnahme ist freiwillig. Wir werten Ihre Einkäufe aus und senden Ihnen Werbung.',
      },
    ],
    [
      '/datenschutz',
      'Datenschutzerklärung',
      {
        Verantwortlich: 'Topf & Tiegel Versand GmbH, datenschutz@topf-und-tiegel.example',
        'Ihre Daten':
          'Name und Anschrift verarbeiten wir, um Bestellungen auszuführen. Sie haben das Recht auf Auskunft, Berichtigung, Löschung und Widerspruch.',
        Partner: `Soweit Ihre Auswahl es zulässt, erhalten diese Partner Nutzungsdaten: ${partners.map(({ name }) => name).join(', ')}.`,
      },
    ],
    [
      '/impressum',
      'Impressum',
      {
        Anbieter:
          'Topf & Tiegel Versand GmbH, Kesselgasse 12, 37998 Mühlenrode. Geschäftsführerin: Almut Herdegen.',
        Kontakt: 'service@topf-und-tiegel.example, Telefon 030 23125410',
      },
    ],
  ];
}

export function legalRoutes(app: FastifyInstance, site: Store): void {
  for (const [path, title, sections] of texts(site.state)) {
    const content = Object.entries(sections).map(
      ([heading, text]) => html`<h2>${heading}</h2><p>${text}</p>`,
    );
    app.get(path, (_request, reply) => show(site, reply, { title, content }));
  }
}
