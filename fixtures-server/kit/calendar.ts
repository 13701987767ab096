/** The sites live on this day, whatever the clock says. It is a Monday. */
export const TODAY = '2027-03-15';

const DAY_MS = 86_400_000;

/** Days are written YYYY-MM-DD. */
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

/** Such as "15 March 2027". */
export const longDate = dayFormat('en-GB', { dateStyle: 'long' });
