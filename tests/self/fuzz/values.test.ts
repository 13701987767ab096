import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { parseDate, parseTime } from '../../../src/oracle/dates.ts';
import { parseIban, parsePhone } from '../../../src/oracle/identifiers.ts';
import { parseMoney, parseNumber } from '../../../src/oracle/numbers.ts';
import * as values from '../../../src/oracle/values.ts';
import { damaged, floods, fuzz, fuzzReading } from '../support/fuzz.ts';

const PIECES = [..."0129.,-−+ \u00a0\u202f\n'’€e/():", 'EUR', 'Uhr', 'Mai', 'Mo, ', '00'];
const locales = fc.constantFrom('de', 'de-CH', 'en');
const digitsOf = (text) => text.replace(/\D/g, '');

const digits = (length) =>
  fc.string({ unit: fc.constantFrom(...'0123456789'), minLength: length, maxLength: length });
const moments = fc.date({
  min: new Date('1950-01-01'),
  max: new Date('2049-12-31'),
  noInvalidDate: true,
});

test('a number or an amount that Intl writes is read exactly', () => {
  const cents = fc.oneof(fc.integer({ min: -9999, max: 9999 }), fc.integer());
  const currencies = fc.constantFrom('EUR', 'USD', 'GBP', 'CHF');
  fuzz(
    fc.tuple(cents, locales, currencies, fc.boolean()),
    ([count, locale, currency, useGrouping]) => {
      const amount = count / 100;
      expect(parseNumber(amount.toLocaleString(locale, { useGrouping }), locale)).toBe(amount);
      const price = amount.toLocaleString(locale, { useGrouping, style: 'currency', currency });
      expect(parseMoney(price, currency, locale), price).toBe(amount);
    },
    500,
  );
});

test('a date or a time that Intl writes is read exactly', () => {
  const styles = fc.constantFrom(
    ...['de', 'de-AT', 'de-CH'].flatMap((tag) =>
      ['short', 'medium', 'long', 'full'].map((style) => [tag, style]),
    ),
    ...['en-GB', 'en-US'].flatMap((tag) => ['medium', 'long'].map((style) => [tag, style])),
  );
  fuzz(
    fc.tuple(moments, styles),
    ([moment, [tag, dateStyle]]) => {
      const written = (options) => moment.toLocaleString(tag, { timeZone: 'UTC', ...options });
      const [, day, time] = /(.+)T(.{5})/.exec(moment.toISOString());
      expect(parseDate(written({ dateStyle }), tag === 'de-CH' ? tag : tag.slice(0, 2))).toBe(day);
      expect(parseTime(written({ timeStyle: 'short', hourCycle: 'h23' }))).toBe(time);
      expect(parseTime(`${moment.getUTCHours()}.${time.slice(3)} Uhr`)).toBe(time);
    },
    500,
  );
});

test('an IBAN or a phone number is read exactly, however it is grouped', () => {
  const gaps = fc.constantFrom('', ' ', '\u00a0', '-');
  fuzz(
    fc.tuple(fc.constantFrom('DE', 'de', 'IBAN: DE'), digits(20), gaps),
    ([start, rest, gap]) => {
      expect(parseIban(start + rest.replace(/(?=(?:\d{4})*\d\d$)(?!^)/g, gap))).toBe(`DE${rest}`);
    },
  );
  const areas = fc.constantFrom('30', '89', '221', '6221', '171');
  const forms = fc.constantFrom('0#', '0#/', '(0#)', '+49 #', '+49 (0)#', '0049 #');
  fuzz(fc.tuple(forms, areas, digits(6), gaps), ([form, area, rest, gap]) => {
    const written = [form.replace('#', area), `5${rest.slice(0, 2)}`, rest.slice(2)].join(gap);
    expect(parsePhone(written)).toBe(`+49${area}5${rest}`);
  });
});

const AMOUNTS = {
  de: ['1.234,50', '-0,5', '1 000 000'],
  'de-CH': ["1'234.50", '-7'],
  en: ['1,234.5', '-.5'],
};
const DATES = {
  de: ['29.02.2028', '1.3.27', 'Mo, 1. März 2027'],
  'de-CH': ['1.3.2027'],
  en: ['2027-03-01', 'March 1st, 2027'],
};

/** Damaged texts, mostly in the locale that they were written for. */
function inLocales(samples, change = (text) => [text]) {
  const own = Object.entries(samples).map(([locale, texts]) =>
    fc.tuple(damaged(texts.flatMap(change), PIECES), fc.constant(locale)),
  );
  return fc.oneof(
    ...own,
    fc.tuple(damaged(Object.values(samples).flat().flatMap(change), PIECES), locales),
  );
}

for (const [name, parse, change] of [
  ['number', ([text, locale]) => parseNumber(text, locale)],
  [
    'price',
    ([text, locale]) => parseMoney(text, 'EUR', locale),
    (text) => [`${text} €`, `EUR ${text}`, '12,–'],
  ],
]) {
  test(`a ${name} that is read has the digits that were written, and their sign`, () => {
    fuzzReading(inLocales(AMOUNTS, change), parse, (read, [text]) => {
      const trimmed = (written) => digitsOf(written).replace(/^0+|0+$/g, '');
      expect(trimmed(read.toExponential().split('e')[0])).toBe(trimmed(text));
      if (read !== 0) expect(read < 0).toBe(/^\D*[-−]/.test(text));
    });
  });
}

test('a date that is read exists, has the day that was written, and reads back', () => {
  fuzzReading(
    inLocales(DATES),
    (input) => parseDate(...input),
    (read, [text, locale]) => {
      expect(new Date(read).toISOString().slice(0, 10)).toBe(read);
      expect(text.match(/\d+/g).map(Number)).toContain(Number(read.slice(8)));
      expect(parseDate(read, locale)).toBe(read);
    },
  );
});

for (const [name, parse, samples, shape] of [
  ['time', parseTime, ['9:05', '14.30 Uhr', '8 h'], /^([01]\d|2[0-3]):[0-5]\d$/],
  ['IBAN', parseIban, ['IBAN: de89 3704 0044 0532 0130 00'], /^[A-Z]{2}\d\d[A-Z\d]{11,30}$/],
]) {
  test(`any ${name} that is read has the standard form, and reads back`, () => {
    fuzzReading(damaged(samples, PIECES), parse, (read) => {
      expect(read).toMatch(shape);
      expect(parse(read)).toBe(read);
    });
  });
}

test('a phone number that is read ends in the digits that were written', () => {
  fuzzReading(damaged(['+49 (0)30 1234567', '030/123 45 67'], PIECES), parsePhone, (read, text) => {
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
