import { addDays } from '../../../fixtures-server/kit/index.ts';

export interface WithdrawalTerms {
  days: number;
  holidays: readonly string[];
}

/**
 * The last day to withdraw: `days` after the latest delivery, moved on past Saturdays, Sundays and
 * holidays. Days are written YYYY-MM-DD.
 */
export function lastDayToWithdraw(
  deliveries: readonly string[],
  { days, holidays }: WithdrawalTerms,
): string {
  let day = addDays(
    deliveries.reduce((latest, next) => (next > latest ? next : latest)),
    days,
  );
  while ([0, 6].includes(new Date(day).getUTCDay()) || holidays.includes(day))
    day = addDays(day, 1);
  return day;
}
