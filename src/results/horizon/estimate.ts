import { groupBy } from '../../util/group-by.ts';
import type { Horizon } from '../format.ts';
import { passes } from '../measures.ts';
import { differenceInterval } from '../paired.ts';
import { fitCurve, halfway, rangeOf, type Attempt, type Curve } from './curve.ts';

export type TaskAttempt = Attempt & { task: string };
export type Estimate = Omit<Horizon, 'suite' | 'project' | 'fault' | 'category' | 'task'>;

function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

/** Over several tasks, the interval holds each level at which their mean pass rate may be one half. */
function intervalOf(curves: readonly Curve[], tried: [number, number], ofTask: boolean): number[] {
  const [only] = curves;
  if (ofTask && only) return [only.quantile(0.025), only.quantile(0.975)];
  // Passes less failures, as a share, lie between -1 and 1 as the differences of two runs do.
  const bounds = (level: number): number[] =>
    differenceInterval(curves.map((curve) => 2 * curve.rate(level) - 1)).map(
      (lead) => (lead + 1) / 2,
    );
  return [0, 1].map((end) => halfway((level) => bounds(level)[end] ?? 0, tried));
}

/** The horizon of scored trials. Nothing is said of a level outside those that were tried. */
export function estimateHorizon(
  attempts: readonly TaskAttempt[],
  { ofTask = false } = {},
): Estimate {
  const curves = [...groupBy(attempts, ({ task }) => task).values()].map((own) => fitCurve(own));
  const rate = (level: number): number =>
    curves.reduce((sum, curve) => sum + curve.rate(level), 0) / curves.length;
  const tried = rangeOf(attempts);
  const [lowest, highest] = tried;
  const passed = passes(attempts);
  const isUnanimous = passed === 0 || passed === attempts.length;
  const found = isUnanimous ? (passed === 0 ? -Infinity : Infinity) : halfway(rate, tried);
  const beyond = Number.isFinite(found) ? null : found > 0 ? 'above' : 'below';
  const [low = 0, high = 0] = intervalOf(curves, tried, ofTask);
  const byOutcome = groupBy(attempts, ({ outcome }) => outcome);
  const [timeouts = 0, crashes = 0] = (['timeout', 'crashed'] as const).map(
    (outcome) => byOutcome.get(outcome)?.length,
  );
  const byLevel = groupBy(attempts, ({ level }) => level);
  return {
    level: beyond ? null : rounded(found, 2),
    beyond,
    text: beyond ? `${beyond} ${found > 0 ? highest : lowest}` : found.toFixed(1),
    interval: [
      low < lowest || beyond === 'below' ? null : rounded(Math.min(low, highest, found), 2),
      high > highest || beyond === 'above' ? null : rounded(Math.max(high, lowest, found), 2),
    ],
    tried,
    tasks: curves.length,
    passed,
    mistakes: attempts.length - passed - timeouts - crashes,
    timeouts,
    crashes,
    levels: Array.from({ length: highest - lowest + 1 }, (_, at) => {
      const [level, own = []] = [lowest + at, byLevel.get(lowest + at)];
      return { level, passed: passes(own), total: own.length, fitted: rounded(rate(level), 3) };
    }),
  };
}
