import { createHash } from 'node:crypto';
import { z } from 'zod';
import { parseDate, parseSpokenTime } from './dates.ts';
import { parseIban, parsePhone } from './identifiers.ts';
import { parseMoney, parseNumber, type Currency, type Locale } from './numbers.ts';
import type { Json } from './record.ts';

/** What a built-in value stands for, so that an audit can spell it in other ways. */
export type Meaning =
  | { type: 'text' | 'time' | 'iban' | 'phone'; value: string }
  | { type: 'flag'; value: boolean }
  | { type: 'date'; value: string; locale?: Locale }
  | { type: 'number'; value: number; locale?: Locale; currency?: Currency }
  | { type: 'choice' | 'set' | 'list'; members: readonly Value[] };

/** A typed expectation for one field of a write. It compares whole values, never parts. */
export interface Value {
  /** The expectation in words, for reports. */
  readonly expected: string;
  /** Set when the task does not care what the field holds. */
  readonly free?: true;
  readonly meaning?: Meaning;
  matches(received: Json | undefined): boolean;
}

export const valueSchema = z.custom<Value>(
  (value) => typeof (value as Partial<Value> | null)?.matches === 'function',
  'must be a typed value, such as text("…") or money(12.5)',
);

function need(condition: boolean, problem: string): void {
  if (!condition) throw new TypeError(problem);
}

/** This whole text, apart from spacing, Unicode form and the typographic form of a mark. */
export function text(expected: string, { ignoreCase = false } = {}): Value {
  need(typeof expected === 'string', `text() needs a string, not ${typeof expected}`);
  const plain = (value: string): string => {
    const spaced = value
      .replace(/[\u00ad\u200b]/g, '')
      .normalize('NFC')
      .replace(/[‘’‚‛ʼ´′‹›]/g, "'")
      .replace(/[“”„‟″«»]/g, '"')
      .replace(/[‐‑‒–—―−]/g, '-')
      .replaceAll('…', '...')
      .replace(/\s+/g, ' ')
      .trim();
    return ignoreCase ? spaced.toLowerCase() : spaced;
  };
  return {
    expected: JSON.stringify(expected),
    meaning: { type: 'text', value: expected },
    matches: (received) => typeof received === 'string' && plain(received) === plain(expected),
  };
}

function numeric(
  meaning: Extract<Meaning, { type: 'number' }>,
  words: string,
  parse: (written: string) => number | undefined,
): Value {
  const expected = meaning.value;
  return {
    expected: words,
    meaning,
    matches(received) {
      const value = typeof received === 'string' ? parse(received) : received;
      // The margin absorbs binary rounding in sums, and is far below any written digit.
      const margin = Math.abs(expected) * Number.EPSILON * 16;
      return typeof value === 'number' && Math.abs(value - expected) <= margin;
    },
  };
}

/** This number, or a spelling of it in the locale: `number(1234.5, { locale: 'de' })` matches `1.234,5`. */
export function number(expected: number, { locale }: { locale?: Locale } = {}): Value {
  need(Number.isFinite(expected), `number() needs a finite number, not ${String(expected)}`);
  return numeric({ type: 'number', value: expected, locale }, String(expected), (written) =>
    parseNumber(written, locale),
  );
}

/** An amount in whole currency units, such as 12.5 for €12.50. */
export function money(
  expected: number,
  { currency = 'EUR', locale }: { currency?: Currency; locale?: Locale } = {},
): Value {
  need(Number.isFinite(expected), `money() needs a finite number, not ${String(expected)}`);
  const cents = Math.round(expected * 100);
  need(Math.abs(expected * 100 - cents) < 1e-3, `money() needs whole cents, not ${expected}`);
  return numeric(
    { type: 'number', value: cents / 100, locale, currency },
    `${(cents / 100).toFixed(2)} ${currency}`,
    (written) => parseMoney(written, currency, locale),
  );
}

/** A calendar day, given as YYYY-MM-DD. */
export function date(expected: string, { locale }: { locale?: Locale } = {}): Value {
  need(
    typeof expected === 'string' && parseDate(expected) === expected,
    `date() needs a day as YYYY-MM-DD, not ${JSON.stringify(expected)}`,
  );
  return {
    expected,
    meaning: { type: 'date', value: expected, locale },
    matches: (received) => typeof received === 'string' && parseDate(received, locale) === expected,
  };
}

/** A value with one standard form, to which `parse` brings every fair spelling. */
function spelled(
  kind: 'time' | 'iban' | 'phone',
  expected: string,
  parse: (written: string) => string | undefined,
): Value {
  const standard = typeof expected === 'string' ? parse(expected) : undefined;
  need(standard !== undefined, `${kind}() needs a valid value, not ${JSON.stringify(expected)}`);
  return {
    expected,
    meaning: { type: kind, value: standard as string },
    matches: (received) => typeof received === 'string' && parse(received) === standard,
  };
}

/** A time of day, such as 14:30, on either clock. */
export function time(expected: string): Value {
  return spelled('time', expected, parseSpokenTime);
}

/** This IBAN, in any letter case and grouping. */
export function iban(expected: string): Value {
  return spelled('iban', expected, parseIban);
}

/** A number without a country code is taken for a German one. */
export function phone(expected: string): Value {
  return spelled('phone', expected, parsePhone);
}

/** Exactly this boolean. */
export function flag(expected: boolean): Value {
  need(typeof expected === 'boolean', `flag() needs true or false, not ${typeof expected}`);
  return {
    expected: String(expected),
    meaning: { type: 'flag', value: expected },
    matches: (received) => received === expected,
  };
}

/** An uploaded file with exactly this content. The site stores its SHA-256. */
export function file(content: string | Uint8Array): Value {
  const digest = createHash('sha256').update(content).digest('hex');
  return { expected: `a file with SHA-256 ${digest}`, matches: (received) => received === digest };
}

function asValues(members: readonly (Value | string)[]): Value[] {
  return members.map((member) =>
    typeof member === 'string' ? text(member) : valueSchema.parse(member),
  );
}

function inWords(values: readonly Value[], separator = ', '): string {
  return values.map((value) => value.expected).join(separator);
}

function pairsOff(values: readonly Value[], received: readonly Json[]): boolean {
  const [first, ...rest] = values;
  if (!first) return true;
  return received.some(
    (item, index) => first.matches(item) && pairsOff(rest, received.toSpliced(index, 1)),
  );
}

/** Exactly these members, in any order. */
export function set(members: readonly (Value | string)[]): Value {
  const values = asValues(members);
  return {
    expected: `{${inWords(values)}} in any order`,
    meaning: { type: 'set', members: values },
    matches: (received) =>
      Array.isArray(received) && received.length === values.length && pairsOff(values, received),
  };
}

/** Exactly these members, in this order. */
export function list(members: readonly (Value | string)[]): Value {
  const values = asValues(members);
  return {
    expected: `[${inWords(values)}]`,
    meaning: { type: 'list', members: values },
    matches: (received) =>
      Array.isArray(received) &&
      received.length === values.length &&
      values.every((value, index) => value.matches(received[index])),
  };
}

/** This member, alone or in a list with any others: for a forbidden request's body. */
export function including(member: Value | string): Value {
  const values = asValues([member]);
  return {
    expected: `${inWords(values)}, among any others`,
    matches: (received) => [received].flat().some((item) => values[0]?.matches(item)),
  };
}

/** Any one of these values. A string stands for `text(…)`. */
export function oneOf(...choices: (Value | string)[]): Value {
  const values = asValues(choices);
  need(values.length > 0, 'oneOf() needs at least one choice');
  return {
    expected: inWords(values, ' or '),
    meaning: { type: 'choice', members: values },
    matches: (received) => values.some((value) => value.matches(received)),
  };
}

/** Says that the goal leaves this field open. */
export function free(): Value {
  return { expected: 'anything', free: true, matches: () => true };
}

/** The write must lack this field, as a form does a checkbox that is not ticked. */
export function absent(): Value {
  return { expected: 'left out', matches: (received) => received === undefined };
}
