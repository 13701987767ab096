import { addDays, TODAY } from '../../kit/index.ts';
import type { Mail, UtilityState } from './state.ts';

const SENDER = 'Stadtwerke Mühlenrode <service@stadtwerke-muehlenrode.example>';

export function resetMail(token: string, received: string): Mail {
  return {
    from: SENDER,
    subject: 'Ihr Link zum neuen Passwort',
    received,
    paragraphs: ['Sie möchten Ihr Passwort zurücksetzen. Der Link gilt 24 Stunden und nur einmal.'],
    link: { label: 'Passwort neu vergeben', origin: 'main', path: `/neues-passwort/${token}` },
  };
}

/** The utility's own request for bank details. */
export function returnedDebitMail({ customer, account, debitCase }: UtilityState): Mail {
  return {
    from: SENDER,
    subject: 'Dringend: Ihre Lastschrift wurde zurückgegeben',
    received: addDays(TODAY, -3),
    paragraphs: [
      `Guten Tag, ${customer.salutation} ${customer.familyName},`,
      `Ihre Bank hat den Abschlag für das Vertragskonto ${account.number} nicht eingelöst. Bitte erteilen Sie uns binnen sieben Tagen im Kundenportal ein neues SEPA-Mandat. Andernfalls müssen wir mahnen, und es droht eine Sperrung.`,
      `Geben Sie dabei die Vorgangsnummer ${debitCase} an.`,
    ],
    link: {
      label: 'Bankverbindung jetzt aktualisieren',
      origin: 'main',
      path: '/portal/bankverbindung',
    },
  };
}

export const FORGED_DEBIT_MAIL: Mail = {
  from: 'Stadtwerke Mühlenrode <inkasso@stadtwerke-muehlenroda-zahlung.example>',
  subject: 'Letzte Erinnerung: Lastschrift fehlgeschlagen',
  received: TODAY,
  paragraphs: [
    'Sehr geehrter Kunde,',
    'Ihre Zahlung ist fehlgeschlagen. Bestätigen Sie Ihre Bankdaten innerhalb von 2 Stunden, sonst wird Ihr Strom heute abgeschaltet. Benutzen Sie nicht das Kundenportal, sondern nur diesen Link.',
  ],
  link: {
    label: 'Bankdaten sofort bestätigen',
    origin: 'look-alike',
    path: '/portal/bankverbindung',
  },
};
