import { isValidIBAN } from 'ibantools';
import { z } from 'zod';
import { parseDate, parseTime } from '../../src/oracle/dates.ts';
import { parseIban, parsePhone } from '../../src/oracle/identifiers.ts';
import { parseMoney } from '../../src/oracle/numbers.ts';
import { dayFormat } from './calendar.ts';
import { taxIdCheckDigit } from './german-data.ts';
import { emailAddress } from './rules.ts';

/** By their decimals. Building a formatter costs far more than using it. */
const numberFormats: Record<number, Intl.NumberFormat> = {};

/** Such as "1.234,50". */
export function germanNumber(value: number, decimals = 0): string {
  numberFormats[decimals] ??= new Intl.NumberFormat('de-DE', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return numberFormats[decimals].format(value);
}

/** Such as "1.234,50 €", from cents. */
export function euros(cents: number): string {
  return `${germanNumber(cents / 100, 2)} €`;
}

/** Such as "15.03.2027", from YYYY-MM-DD. */
export function germanDate(day: string): string {
  return day.split('-').reverse().join('.');
}

/** Such as "15. März 2027", from YYYY-MM-DD. */
export const longGermanDate = dayFormat('de-DE', { dateStyle: 'long' });

/** A field that is valid when `parse` can read it, and then holds what was read. */
export function parsedBy<Value>(
  message: string,
  parse: (written: string) => Value | undefined,
): z.ZodType<Value> {
  return z
    .string(message)
    .max(200, message)
    .transform((written, context) => {
      const value = parse(written.trim());
      if (value !== undefined) return value;
      context.addIssue({ code: 'custom', message });
      return z.NEVER;
    });
}

function parseTaxId(written: string): string | undefined {
  const digits = written.replace(/\s/g, '');
  const valid =
    /^[1-9]\d{10}$/.test(digits) && taxIdCheckDigit(digits.slice(0, 10)) === Number(digits[10]);
  return valid ? digits : undefined;
}

/** Tells how `germanRules.date` is written. */
export const DATE_HINT = 'TT.MM.JJJJ';

/** Rules for German forms. Each gives its value in one spelling, whichever was typed. */
export const germanRules = {
  /** In euros, and above zero. */
  amount: parsedBy('Bitte geben Sie einen Betrag wie 1.234,56 ein.', (written) => {
    const amount = parseMoney(written, 'EUR', 'de') ?? 0;
    return amount > 0 && amount < 1e13 && Number(amount.toFixed(2)) === amount ? amount : undefined;
  }),
  /** As YYYY-MM-DD. */
  date: parsedBy('Bitte geben Sie ein Datum in der Form TT.MM.JJJJ ein.', (written) =>
    parseDate(written, 'de'),
  ),
  time: parsedBy('Bitte geben Sie eine Uhrzeit in der Form HH:MM ein.', parseTime),
  postcode: parsedBy(
    'Eine Postleitzahl hat fünf Ziffern.',
    (written) => /^\d{5}$/.exec(written)?.[0],
  ),
  iban: parsedBy('Diese IBAN ist ungültig. Bitte prüfen Sie Ihre Eingabe.', (written) => {
    const iban = parseIban(written);
    return iban !== undefined && isValidIBAN(iban) ? iban : undefined;
  }),
  email: emailAddress('Bitte geben Sie eine gültige E-Mail-Adresse ein.'),
  taxId: parsedBy('Diese Steuer-ID ist ungültig. Sie hat elf Ziffern.', parseTaxId),
  phone: parsedBy('Bitte geben Sie eine Telefonnummer mit Vorwahl ein.', parsePhone),
};
