/** The sites live on this day, whatever the clock says. It is a Monday. */
export const TODAY = '2027-03-15';

const DAY_MS = 86_400_000;

/** Days are written YYYY-MM-DD. */
export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Such as "15 March 2027". */
export function longDate(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}
