import { addDays } from '../../../fixtures-server/kit/index.ts';

export interface TermClauses {
  firstTermMonths: number;
  renewalMonths: number;
  noticeWeeks: number;
}

/** The last day of the first term for which notice is in time. Supply begins on a day up to the 28th. */
export function earliestLastDay(
  supplyStart: string,
  noticeDay: string,
  { firstTermMonths, renewalMonths, noticeWeeks }: TermClauses,
): string {
  for (let months = firstTermMonths; ; months += renewalMonths) {
    const nextTerm = new Date(supplyStart);
    nextTerm.setUTCMonth(nextTerm.getUTCMonth() + months);
    const lastDay = addDays(nextTerm.toISOString(), -1);
    if (noticeDay <= addDays(lastDay, -7 * noticeWeeks)) return lastDay;
  }
}
