import { fitCurve, rangeOf, type Attempt } from './curve.ts';

/** A level costs 1.5 times the one below, so a climb goes at most this many above its highest pass. */
const LONGEST_STEP = 3;

/** The level whose result would say most: the one nearest to where the horizon seems to lie. */
export function nextLevel(scored: readonly Attempt[], levels: readonly number[]): number {
  const highestPass = scored.reduce(
    (highest, { level, outcome }) => (outcome === 'passed' ? Math.max(highest, level) : highest),
    0,
  );
  const rising = levels.toSorted((one, other) => one - other);
  const open = rising.slice(0, rising.indexOf(highestPass) + 1 + LONGEST_STEP);
  const guess = fitCurve(scored, rangeOf(levels.map((level) => ({ level })))).quantile(0.5);
  return open.reduce((best, level) =>
    Math.abs(level - guess) < Math.abs(best - guess) ? level : best,
  );
}
