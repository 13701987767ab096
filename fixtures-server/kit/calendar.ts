/** The sites' fixed date, as YYYY-MM-DD. It is a Monday, and does not follow the clock. */
export const TODAY = '2027-03-15';

const DAY_MS = 86_400_000;

/**
 * Adds days to a YYYY-MM-DD date. A negative count goes back.
 *
 * @example
 * addDays('2027-03-15', -1); // '2027-03-14'
 */
export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/**
 * Writes days in one style. `toLocaleDateString` would build a formatter for each day; this builds
 * one, and not before it is needed.
 */
export function dayFormat(
  locale: string,
  style: Intl.DateTimeFormatOptions,
): (day: string) => string {
  let formatter: Intl.DateTimeFormat | undefined;
  return (day) => {
    const time = new Date(day).getTime();
    // A formatter would throw, and turn a page that shows a bad entry into a server error.
    if (Number.isNaN(time)) return 'Invalid Date';
    formatter ??= new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' });
    return formatter.format(time);
  };
}

/** Formats a YYYY-MM-DD date in British English, such as "15 March 2027". */
export const longDate = dayFormat('en-GB', { dateStyle: 'long' });
