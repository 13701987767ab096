export type Locale = 'en' | 'de' | 'de-CH';

const NOTATIONS: Record<Locale, RegExp> = {
  en: /^([+-]?)([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+|\d+)?(?:\.(\d+))?$/,
  de: /^([+-]?)([1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?: \d{3})+|\d+)?(?:,(\d+))?$/,
  'de-CH': /^([+-]?)([1-9]\d{0,2}(?:['’ ]\d{3})+|\d+)?(?:\.(\d+))?$/,
};

const CURRENCY_SIGNS = {
  EUR: /€|euro?s?/,
  USD: /(?:us)?\$|usd/,
  GBP: /£|gbp/,
  CHF: /chf|s?fr\.|franken/,
};

/** Such as "12,–". */
const NO_CENTS: Record<Locale, RegExp> = { en: /$/, de: /,[-–—]{1,2}$/, 'de-CH': /\.[-–—]{1,2}$/ };

export type Currency = keyof typeof CURRENCY_SIGNS;

/** The number that the whole text spells, or undefined. Stray words make it no number. */
export function parseNumber(text: string, locale: Locale = 'en'): number | undefined {
  const plain = text.replace(/\s+/g, ' ').replace('−', '-').trim();
  const [, sign = '', whole, fraction] = NOTATIONS[locale].exec(plain) ?? [];
  if (whole === undefined && fraction === undefined) return undefined;
  return Number(`${sign}${whole?.replace(/\D/g, '') ?? '0'}.${fraction ?? '0'}`);
}

/** Like `parseNumber`, with the currency's sign allowed once, before or after. */
export function parseMoney(
  text: string,
  currency: Currency,
  locale: Locale = 'en',
): number | undefined {
  const sign = CURRENCY_SIGNS[currency].source;
  const leading = new RegExp(`^([+−-]?)(?:${sign})\\s*`, 'i');
  const trailing = new RegExp(`(?:${sign})$`, 'i');
  const written = text.trim();
  const amount = leading.test(written)
    ? written.replace(leading, '$1')
    : written.replace(trailing, '').trimEnd();
  return parseNumber(amount.replace(NO_CENTS[locale], ''), locale);
}
