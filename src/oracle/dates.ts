import type { Locale } from './numbers.ts';

type Language = 'en' | 'de';

const MONTHS: Record<Language, string[]> = {
  en: 'january february march april may june july august september october november december'.split(
    ' ',
  ),
  de: 'januar februar märz april mai juni juli august september oktober november dezember'.split(
    ' ',
  ),
};

const ISO = /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)$/;

// English has no all-digit form here: 03/04 is a different day in London and in Boston.
const NOTATIONS: Record<Language, RegExp[]> = {
  en: [
    ISO,
    /^(?<day>\d\d?)(?:st|nd|rd|th)? (?<month>\p{L}+)\.?,? (?<year>\d{4})$/u,
    /^(?<month>\p{L}+)\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/u,
  ],
  de: [
    ISO,
    /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4}|\d\d)$/,
    /^(?<day>\d\d?)\.? ?(?<month>\p{L}+)\.? (?<year>\d{4})$/u,
  ],
};

const OTHER_GERMAN_MONTHS: Record<string, number> = {
  jänner: 1,
  jän: 1,
  feber: 2,
  mrz: 3,
  maerz: 3,
};
const WEEKDAYS = 'sonntag montag dienstag mittwoch donnerstag freitag samstag'.split(' ');

/** Two digits stand for a year from 1950 to 2049. */
function fullYear(year: string): number {
  return year.length > 2 ? Number(year) : Number(year) + (Number(year) < 50 ? 2000 : 1900);
}

function monthNumber(month: string, locale: Language): number {
  if (locale === 'de' && Object.hasOwn(OTHER_GERMAN_MONTHS, month))
    return OTHER_GERMAN_MONTHS[month] ?? 0;
  if (/^\d+$/.test(month)) return Number(month);
  return month.length < 3 ? 0 : MONTHS[locale].findIndex((name) => name.startsWith(month)) + 1;
}

/** The day that the whole text names, as YYYY-MM-DD, or undefined. */
export function parseDate(text: string, locale: Locale = 'en'): string | undefined {
  const plain = text.normalize('NFC').replace(/\s+/g, ' ').trim().toLowerCase();
  const language = locale === 'en' ? 'en' : 'de';
  const [lead = '', weekday = ''] =
    (language === 'de' && /^([a-z]{2,})\.?,? (?:den |der )?/.exec(plain)) || [];
  const parts = NOTATIONS[language]
    .map((notation) => notation.exec(plain.slice(lead.length))?.groups)
    .find(Boolean);
  if (!parts) return undefined;
  const [year, month] = [fullYear(parts.year ?? ''), monthNumber(parts.month ?? '', language) - 1];
  const day = new Date(Date.UTC(year, month, Number(parts.day)));
  const exists = day.getUTCMonth() === month && day.getUTCFullYear() === year;
  return exists && WEEKDAYS[day.getUTCDay()]?.startsWith(weekday)
    ? day.toISOString().slice(0, 10)
    : undefined;
}

/** The time of day that the whole text names on the 24-hour clock, as HH:MM, or undefined. */
export function parseTime(text: string): string | undefined {
  const [, hours, minutes, unit] =
    /^(\d\d?)(?:[:.](\d\d)(?::00)?)?\s*(uhr|h)?$/i.exec(text.trim()) ?? [];
  if (hours === undefined || (minutes ?? unit) === undefined) return undefined;
  return Number(hours) < 24 && Number(minutes ?? 0) < 60
    ? `${hours.padStart(2, '0')}:${minutes ?? '00'}`
    : undefined;
}

/** As `parseTime`, and also `3:00 PM` and `9 Uhr 30`, which a person may write and a form may refuse. */
export function parseSpokenTime(text: string): string | undefined {
  const plain = text.trim().replace(/^(\d\d?)\s*(?:uhr|h)\s*(\d\d)$/i, '$1:$2');
  const [, hours, minutes = '00', half] =
    /^(0?[1-9]|1[0-2])(?:[:.](\d\d)(?::00)?)?\s*([ap])\.?\s?m\.?$/i.exec(plain) ?? [];
  if (!half) return parseTime(plain);
  return parseTime(`${(Number(hours) % 12) + (/p/i.test(half) ? 12 : 0)}:${minutes}`);
}
