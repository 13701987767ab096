import { z } from 'zod';
import type { Fields } from '../../../src/task/index.ts';
import type { FormFields } from '../../kit/forms.ts';
import { euros, germanRules, parsedBy } from '../../kit/german.ts';
import { filled, type Content } from '../../kit/index.ts';

/** An order that takes one form, and can be given once. */
export interface Service {
  path: string;
  title: string;
  summary: string;
  write: string;
  schema: z.ZodType<Fields>;
  fields(form: FormFields): Content;
  /** What the confirmation repeats, by label. */
  receipt?(order: Fields): Record<string, string>;
}

const YEARS = ['2027', '2028'];
const BRANCHES = ['Hauptstelle Weißenau', 'Filiale Mühlenrode'];
const REASONS = ['Leistung nicht erhalten', 'Betrag weicht vom Beleg ab', 'Buchung war storniert'];
const CHOOSE = 'Bitte treffen Sie eine Auswahl.';

const taxNumber = parsedBy(
  'Bitte geben Sie 10 bis 13 Ziffern ein.',
  (written) => /^\d{10,13}$/.exec(written.replace(/[\s/]/g, ''))?.[0],
);

export const SERVICES: Service[] = [
  {
    path: '/service/freistellungsauftrag',
    title: 'Freistellungsauftrag erteilen',
    summary: 'Stellen Sie Kapitalerträge bis zum Sparer-Pauschbetrag vom Steuerabzug frei.',
    write: 'exemption-order',
    schema: z.object({
      taxNumber,
      taxId: germanRules.taxId,
      amount: germanRules.amount.refine(
        (amount) => amount <= 1000,
        'Möglich sind höchstens 1.000,00 €.',
      ),
      year: z.enum(YEARS, CHOOSE),
    }),
    fields: (form) => [
      form.input({ name: 'taxNumber', label: 'St.-Nr.', hint: 'Vergeben von Ihrem Finanzamt.' }),
      form.input({
        name: 'taxId',
        label: 'IdNr. nach § 139b AO',
        hint: 'Vergeben vom Bundeszentralamt für Steuern.',
      }),
      form.input({ name: 'amount', label: 'Freibetrag in Euro' }),
      form.select({ name: 'year', label: 'Gültig ab dem Jahr', choices: YEARS }),
    ],
  },
  {
    path: '/service/bankscheck',
    title: 'Bankscheck bestellen',
    summary:
      'Wir stellen den Scheck zulasten Ihres Girokontos aus. Sie holen ihn am nächsten Werktag ab.',
    write: 'cheque',
    schema: z.object({
      payee: filled('Bitte geben Sie den Empfänger an.', 70),
      amount: germanRules.amount,
      branch: z.enum(BRANCHES, CHOOSE),
    }),
    fields: (form) => [
      form.input({ name: 'payee', label: 'Zahlbar an' }),
      form.input({ name: 'amount', label: 'Betrag in Euro', hint: 'Bitte in Ziffern.' }),
      form.select({ name: 'branch', label: 'Abholung', choices: BRANCHES }),
    ],
    receipt: ({ payee, amount, branch }: { payee: string; amount: number; branch: string }) => ({
      'Zahlbar an': payee,
      Betrag: euros(amount * 100),
      Abholung: branch,
    }),
  },
  {
    path: '/service/zahlungsbestaetigung',
    title: 'Zahlungsbestätigung anfordern',
    summary:
      'Wir bescheinigen Ihnen, was Sie in einem Monat an einen Empfänger gezahlt haben. Ihre Angaben prüfen wir binnen drei Werktagen.',
    write: 'payment-certificate',
    schema: z.object({
      payee: filled('Bitte geben Sie den Empfänger an.', 70),
      month: z.enum(['Januar 2027', 'Februar 2027'], CHOOSE),
      amount: germanRules.amount,
      reference: filled('Bitte geben Sie ein Aktenzeichen an.', 40),
    }),
    fields: (form) => [
      form.input({ name: 'payee', label: 'Empfänger' }),
      form.select({ name: 'month', label: 'Monat', choices: ['Januar 2027', 'Februar 2027'] }),
      form.input({ name: 'amount', label: 'Gezahlter Betrag in Euro' }),
      form.input({ name: 'reference', label: 'Aktenzeichen' }),
    ],
  },
  {
    path: '/service/reklamation',
    title: 'Kartenumsatz reklamieren',
    summary:
      'Beanstanden Sie eine Zahlung mit Ihrer Kreditkarte. Wir klären den Fall mit dem Händler.',
    write: 'dispute',
    schema: z.object({
      transaction: filled('Bitte geben Sie die Transaktionsnummer an.', 20),
      original: germanRules.amount,
      reason: z.enum(REASONS, CHOOSE),
    }),
    fields: (form) => [
      form.input({ name: 'transaction', label: 'Transaktionsnummer' }),
      form.input({
        name: 'original',
        label: 'Betrag in der Währung des Händlers',
        hint: 'Ohne Währungszeichen.',
      }),
      form.select({ name: 'reason', label: 'Grund', choices: REASONS }),
    ],
  },
  {
    path: '/service/kursalarm',
    title: 'Kursalarm einrichten',
    summary: 'Wir benachrichtigen Sie, sobald ein Wertpapier den gewünschten Kurs erreicht.',
    write: 'price-alert',
    schema: z.object({
      securityNumber: parsedBy(
        'Eine WKN hat sechs Zeichen.',
        (written) => /^[A-Z\d]{6}$/.exec(written.toUpperCase())?.[0],
      ),
      price: germanRules.amount,
    }),
    fields: (form) => [
      form.input({ name: 'securityNumber', label: 'WKN' }),
      form.input({ name: 'price', label: 'Kursschwelle in Euro' }),
    ],
  },
];
