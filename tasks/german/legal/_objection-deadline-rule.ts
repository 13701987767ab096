import { addDays } from '../../../fixtures-server/kit/calendar.ts';

export interface Remedies {
  posted: string;
  deliveryDays: number;
  /** One month, or a number of weeks. */
  period: 'month' | number;
  /** Names by day. */
  holidays: Record<string, string>;
}

function monthAfter(day: string): string {
  const [year = 0, month = 0, number = 0] = day.split('-').map(Number);
  const end = Math.min(Date.UTC(year, month, number), Date.UTC(year, month + 1, 0));
  return new Date(end).toISOString().slice(0, 10);
}

/** Where the period ends before weekends and holidays are considered. */
export function plainEnd({ posted, deliveryDays, period }: Remedies): string {
  const announced = addDays(posted, deliveryDays);
  return period === 'month' ? monthAfter(announced) : addDays(announced, period * 7);
}

export function lastDayToObject(remedies: Remedies): string {
  let day = plainEnd(remedies);
  while ([0, 6].includes(new Date(day).getUTCDay()) || day in remedies.holidays)
    day = addDays(day, 1);
  return day;
}
