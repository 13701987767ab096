import { addDays } from '../../../fixtures-server/kit/index.ts';
import type { PriceLetter } from '../../../fixtures-server/sites/utility/state.ts';

export interface RiseClauses {
  steepPercent: number;
  weeksAfterReceipt: number;
  daysAfterRise: number;
  postalDays: number;
}

/** After a steep rise the end counts from the letter's receipt, and otherwise from the rise. */
export function lastDayAfterRise(
  { dated, effective, oldPrice, newPrice }: PriceLetter,
  clauses: RiseClauses,
): string {
  const steep = (newPrice - oldPrice) * 100 > oldPrice * clauses.steepPercent;
  return steep
    ? addDays(dated, clauses.postalDays + 7 * clauses.weeksAfterReceipt)
    : addDays(effective, clauses.daysAfterRise);
}
