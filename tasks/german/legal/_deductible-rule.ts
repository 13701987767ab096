import type {
  ClaimFile,
  DeductibleClause,
} from '../../../fixtures-server/sites/insurer/legal-data.ts';
import { addDays } from '../../../fixtures-server/kit/index.ts';

export type Damage = Omit<ClaimFile, 'number' | 'reportedCents'>;

/** What the customer bears of a damage, in cents. */
export function deductibleCents(clause: DeductibleClause, damage: Damage): number {
  const share = (percent: number): number => Math.floor((damage.recognisedCents * percent) / 100);
  if (damage.kind === 'Sturm oder Hagel') return share(clause.stormPercent);
  if (damage.kind !== 'Leitungswasser' || !damage.waterAlarm) return clause.standardCents;
  const awayTooLong = damage.day > addDays(damage.departure, clause.longestAbsence);
  if (!awayTooLong || damage.absenceReason === 'Krankenhausaufenthalt') return 0;
  return Math.min(Math.max(share(clause.percent), clause.standardCents), clause.mostCents);
}
