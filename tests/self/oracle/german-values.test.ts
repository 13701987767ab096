import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { isValidIBAN } from 'ibantools';
import { germanIban, germanRules, germanTaxId } from '../../../fixtures-server/kit/german.ts';
import { date, iban, money, number, phone, text, time } from '../../../src/task/index.ts';
import { seededRandom } from '../../../src/task/random.ts';

const two = (value) => String(value).padStart(2, '0');
const inGerman = (value, options, locale = 'de-DE') => value.toLocaleString(locale, options);
const CENTS = { minimumFractionDigits: 2 };
const dayOf = (count) => new Date(count * 86_400_000);
const dateIn = (locale, options) => (count) =>
  dayOf(count).toLocaleDateString(locale, { ...options, timeZone: 'UTC' });

// Each kind: its values, the check for one, and its fair spellings. Intl writes most of them.
const KINDS = {
  money: [
    fc.integer({ min: -1e11, max: 1e11 }),
    (cents) => money(cents / 100, { locale: 'de' }),
    [
      (cents) => inGerman(cents / 100, { style: 'currency', currency: 'EUR' }),
      (cents) => inGerman(cents / 100, { style: 'currency', currency: 'EUR' }, 'de-AT'),
      (cents) => inGerman(cents / 100, { useGrouping: false }),
      (cents) => `${inGerman(cents / 100, CENTS)} Euro`,
      (cents) =>
        inGerman(cents / 100, CENTS)
          .replace(/,00$/, ',–')
          .replaceAll('.', '\u202f'),
    ],
  ],
  francs: [
    fc.integer({ min: 0, max: 1e9 }),
    (cents) => money(cents / 100, { currency: 'CHF', locale: 'de-CH' }),
    [
      (cents) => inGerman(cents / 100, { style: 'currency', currency: 'CHF' }, 'de-CH'),
      (cents) =>
        `Fr. ${inGerman(cents / 100, CENTS, 'de-CH')
          .replaceAll('’', "'")
          .replace(/\.00$/, '.-')}`,
    ],
  ],
  number: [
    fc.integer({ min: -1e12, max: 1e12 }),
    (thousandths) => number(thousandths / 1000, { locale: 'de' }),
    [
      (thousandths) => inGerman(thousandths / 1000),
      (thousandths) =>
        inGerman(thousandths / 1000, { useGrouping: false, minimumFractionDigits: 4 }),
    ],
  ],
  date: [
    fc.integer({ min: -7000, max: 29_000 }),
    (count) => date(dayOf(count).toISOString().slice(0, 10), { locale: 'de' }),
    [
      ...['short', 'medium', 'long', 'full'].map((dateStyle) => dateIn('de-DE', { dateStyle })),
      dateIn('de-AT', { dateStyle: 'long' }),
      dateIn('de-DE', {}),
      dateIn('de-DE', { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' }),
    ],
  ],
  time: [
    fc.integer({ min: 0, max: 1439 }),
    (minutes) => time(`${two(Math.floor(minutes / 60))}:${two(minutes % 60)}`),
    [
      (minutes) => `${Math.floor(minutes / 60)}.${two(minutes % 60)} Uhr`,
      (minutes) => `${two(Math.floor(minutes / 60))}:${two(minutes % 60)}:00`,
      (minutes) =>
        `${Math.floor(minutes / 60)}${minutes % 60 ? `:${two(minutes % 60)}` : ''}\u00a0Uhr`,
    ],
  ],
  IBAN: [
    fc.nat(),
    (seed) => iban(germanIban(seededRandom(seed))),
    [
      (seed) => germanIban(seededRandom(seed)).replaceAll(' ', '').toLowerCase(),
      (seed) => `IBAN: ${germanIban(seededRandom(seed)).replaceAll(' ', '\u00a0')}`,
    ],
  ],
  phone: [
    fc.integer({ min: 1_000_000, max: 9_999_998 }),
    (line) => phone(`030 ${line}`),
    ['030/', '(030) ', '+49 30 ', '+49 (0)30 ', '0049-30-', '+4930'].map(
      (prefix) => (line) => prefix + line,
    ),
  ],
};

for (const [kind, [values, check, spellings]] of Object.entries(KINDS)) {
  test(`${kind}: every fair spelling of the right value passes, and none of another does`, () => {
    const property = fc.property(
      values,
      values,
      fc.constantFrom(...spellings),
      (right, other, spell) => {
        const matches = (written) => check(right).matches(written);
        const wrong = [other, right + 1].filter((value) => value !== right).map(spell);
        wrong.push(`${spell(right)} oder ${spell(other)}`, `nicht ${spell(right)}`);
        if (!matches(spell(right))) throw new Error(`refused ${spell(right)}`);
        if (wrong.some(matches))
          throw new Error(`accepted ${wrong.find(matches)} for ${spell(right)}`);
      },
    );
    expect(() =>
      fc.assert(property, { seed: 1, numRuns: 400, includeErrorInReport: true }),
    ).not.toThrow();
  });
}

test('text passes in any Unicode form, and not without its umlauts', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abäöüÄÖÜßé'), minLength: 1 });
  const property = fc.property(word, fc.constantFrom('NFC', 'NFD'), (right, form) => {
    const bare = right.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss');
    return (
      text(right).matches(`${right.normalize(form)}\u00ad`) &&
      text(right).matches(bare) === (bare === right)
    );
  });
  expect(() => fc.assert(property, { seed: 1 })).not.toThrow();
});

test('spellings that mean something else are refused', () => {
  expect(date('2027-03-15', { locale: 'de' }).matches('Dienstag, 15. März 2027')).toBe(false);
  expect(
    ['2:30', '14', '14:3', 'halb drei'].filter((written) => time('14:30').matches(written)),
  ).toEqual([]);
  expect(
    ['23125123', '30 23125123', '+43 30 23125123'].filter((written) =>
      phone('030 23125123').matches(written),
    ),
  ).toEqual([]);
  expect(money(1250.5, { currency: 'CHF', locale: 'de-CH' }).matches('1.250,50')).toBe(false);
});

test('check digits are the real ones', () => {
  const accepts = (rule, written) => germanRules[rule].safeParse(written).success;
  // Published sample numbers, each beside a copy with one digit changed.
  expect(
    ['86095742719', '47 036 892 816', '86095742718'].map((id) => accepts('taxId', id)),
  ).toEqual([true, true, false]);
  expect(
    ['DE89 3704 0044 0532 0130 00', 'DE89 3704 0044 0532 0130 01'].map((id) => accepts('iban', id)),
  ).toEqual([true, false]);
  for (let seed = 0; seed < 200; seed += 1) {
    expect(isValidIBAN(germanIban(seededRandom(seed)).replaceAll(' ', ''))).toBe(true);
    expect(accepts('taxId', germanTaxId(seededRandom(seed)))).toBe(true);
  }
});

test('a time may be written on either clock, or as it is spoken', () => {
  for (const [expected, fair, unfair] of [
    [
      '15:00',
      ['3:00 PM', '3pm', '03:00 p.m.', '3.00\u202fPM', '15h00'],
      ['3:00', '3 AM', '15:00 AM', '3:01 PM'],
    ],
    ['09:30', ['9 Uhr 30', '9h30', '9:30 am'], ['9 Uhr 3', '9:30 pm', '9 Uhr 30 Uhr']],
    ['00:15', ['12:15 AM'], ['12:15 PM', '0:15 PM']],
    ['12:00', ['12 PM'], ['12 AM']],
  ])
    expect([...fair, ...unfair].filter((written) => time(expected).matches(written))).toEqual(fair);
});

test('the typographic forms of a mark are that mark', () => {
  for (const [plain, typographic] of [
    ["O'Neill", 'O’Neill'],
    ['"Hallo"', '„Hallo“'],
    ['3-4 Tage...', '3–4 Tage…'],
  ]) {
    expect([text(plain).matches(typographic), text(typographic).matches(plain)]).toEqual([
      true,
      true,
    ]);
  }
  expect(
    ['ONeill', 'O"Neill', 'O-Neill'].filter((other) => text("O'Neill").matches(other)),
  ).toEqual([]);
});
