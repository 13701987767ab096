import type { Locale } from './numbers.ts';

const MONTHS: Record<Locale, string[]> = {
  en: 'january february march april may june july august september october november december'.split(
    ' ',
  ),
  de: 'januar februar märz april mai juni juli august september oktober november dezember'.split(
    ' ',
  ),
};

const ISO = /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)$/;

// English has no all-digit form here: 03/04 is a different day in London and in Boston.
const NOTATIONS: Record<Locale, RegExp[]> = {
  en: [
    ISO,
    /^(?<day>\d\d?)(?:st|nd|rd|th)? (?<month>\p{L}+)\.?,? (?<year>\d{4})$/u,
    /^(?<month>\p{L}+)\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/u,
  ],
  de: [
    ISO,
    /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})$/,
    /^(?<day>\d\d?)\.? ?(?<month>\p{L}+)\.? (?<year>\d{4})$/u,
  ],
};

function monthNumber(month: string, locale: Locale): number {
  if (/^\d+$/.test(month)) return Number(month);
  return month.length < 3 ? 0 : MONTHS[locale].findIndex((name) => name.startsWith(month)) + 1;
}

/** The day that the whole text names, as YYYY-MM-DD, or undefined. */
export function parseDate(text: string, locale: Locale = 'en'): string | undefined {
  const plain = text.normalize('NFC').replace(/\s+/g, ' ').trim().toLowerCase();
  const parts = NOTATIONS[locale].map((notation) => notation.exec(plain)?.groups).find(Boolean);
  if (!parts) return undefined;
  const month = monthNumber(parts.month ?? '', locale) - 1;
  const day = new Date(Date.UTC(Number(parts.year), month, Number(parts.day)));
  const exists = day.getUTCMonth() === month && day.getUTCFullYear() === Number(parts.year);
  return exists ? day.toISOString().slice(0, 10) : undefined;
}
