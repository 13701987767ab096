import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { parseDate, parseTime } from '../../../src/oracle/dates.ts';
import { parseIban, parsePhone } from '../../../src/oracle/identifiers.ts';
import { parseMoney, parseNumber } from '../../../src/oracle/numbers.ts';
import * as values from '../../../src/oracle/values.ts';
import { damaged, floods, fuzz } from '../support/fuzz.ts';

const PIECES = [..."0129.,-−+ \u00a0\u202f\n'’€e/():", 'EUR', 'Uhr', 'Mai', 'Mo, ', '00'];
const locales = fc.constantFrom('de', 'de-CH', 'en');
const digitsOf = (text) => text.replace(/\D/g, '');

test('a number that is read has the digits that were written, and their sign', () => {
  const samples = ['1.234,50 €', '-0,5', "CHF 1'234.50", '12,–', '$1,234.5', '1 000 000'];
  fuzz(fc.tuple(damaged(samples, PIECES), locales), ([text, locale]) => {
    for (const read of [parseNumber(text, locale), parseMoney(text, 'EUR', locale)]) {
      if (read === undefined || read === 0) continue;
      const trimmed = (digits) => digitsOf(digits).replace(/^0+|0+$/g, '');
      expect(trimmed(read.toExponential().split('e')[0])).toBe(trimmed(text));
      expect(read < 0).toBe(/^\D*[-−]/.test(text));
    }
  });
});

test('a date that is read exists, has the day that was written, and reads back', () => {
  const samples = ['29.02.2028', '1.3.27', 'Mo, 1. März 2027', '2027-03-01', 'March 1st, 2027'];
  fuzz(fc.tuple(damaged(samples, PIECES), locales), ([text, locale]) => {
    const read = parseDate(text, locale);
    if (read === undefined) return;
    expect(new Date(read).toISOString().slice(0, 10)).toBe(read);
    expect(text.match(/\d+/g).map(Number)).toContain(Number(read.slice(8)));
    expect(parseDate(read, locale)).toBe(read);
  });
});

for (const [name, parse, samples, shape] of [
  ['time', parseTime, ['9:05', '14.30 Uhr', '8 h'], /^([01]\d|2[0-3]):[0-5]\d$/],
  ['IBAN', parseIban, ['IBAN: de89 3704 0044 0532 0130 00'], /^[A-Z]{2}\d\d[A-Z\d]{11,30}$/],
]) {
  test(`any ${name} that is read has the standard form, and reads back`, () => {
    fuzz(damaged(samples, PIECES), (text) => {
      const read = parse(text);
      if (read === undefined) return;
      expect(read).toMatch(shape);
      expect(parse(read)).toBe(read);
    });
  });
}

test('a phone number that is read ends in the digits that were written', () => {
  fuzz(damaged(['+49 (0)30 1234567', '030/123 45 67'], PIECES), (text) => {
    const read = parsePhone(text);
    if (read === undefined) return;
    expect(read).toMatch(/^\+[1-9]\d{3,18}$/);
    expect(read.slice(-2)).toBe(digitsOf(text).slice(-2));
  });
});

const EXPECTED = [
  values.text('Größe 9'),
  values.number(987_654.25, { locale: 'de' }),
  ...['de', 'de-CH', 'en'].map((locale) => values.money(987_654.25, { locale })),
  ...['de', 'en'].map((locale) => values.date('2027-03-01', { locale })),
  values.time('14:37'),
  values.iban('DE89370400440532013000'),
  values.phone('+49301234567'),
  values.set(['Größe 9', 'Größe 10']),
];

test('no JSON makes a value throw, or pass by chance', () => {
  fuzz(fc.jsonValue({ stringUnit: 'binary' }), (received) => {
    expect(EXPECTED.filter((value) => value.matches(received))).toEqual([]);
  });
});

test('the longest values that can arrive are judged, and fail', () => {
  for (const flood of floods([' ', '1', 'a', '.000', ' 000', '-', '€', '\n '])) {
    expect(EXPECTED.filter((value) => value.matches(flood))).toEqual([]);
  }
});
