import { groupBy } from '../../util/group-by.ts';
import type { Trial } from '../format.ts';
import { passes } from '../measures.ts';

export type Attempt = Pick<Trial, 'seed' | 'outcome'> & { level: number };

/** What one task's trials say of its pass rate, which is taken to fall with the level along a logistic curve. */
export interface Curve {
  /** The chance of a pass at this level. */
  rate(level: number): number;
  /** The level below which the curve's midpoint lies with this probability. */
  quantile(probability: number): number;
}

/** How many levels the odds of a pass may take to fall by the factor e. Each is as likely beforehand. */
const WIDTHS = [0.25, 0.5, 1, 2];
/** Beforehand, the midpoint may lie anywhere among the levels, or this far outside them. */
const MARGIN = 3;
const STEP = 0.1;
const NEGLIGIBLE = 1e-4;

function chance(level: number, midpoint: number, width: number): number {
  return 1 / (1 + Math.exp((level - midpoint) / width));
}

function candidatesFor(lowest: number, highest: number): { midpoint: number; width: number }[] {
  const candidates = [];
  for (let at = 0; at <= (highest - lowest + 2 * MARGIN) / STEP; at += 1)
    for (const width of WIDTHS) candidates.push({ midpoint: lowest - MARGIN + at * STEP, width });
  return candidates;
}

export function rangeOf(attempts: readonly { level: number }[]): [number, number] {
  const levels = [...new Set(attempts.map(({ level }) => level))];
  return [Math.min(...levels), Math.max(...levels)];
}

/** Repeats meet the same instance, so together they count as one trial. */
function countsOf(attempts: readonly Attempt[]): { level: number; won: number; lost: number }[] {
  return [...groupBy(attempts, ({ level }) => level)].map(([level, own]) => {
    const instances = [...groupBy(own, ({ seed }) => seed).values()];
    const won = instances.reduce((sum, repeats) => sum + passes(repeats) / repeats.length, 0);
    return { level, won, lost: instances.length - won };
  });
}

/** Weighs every candidate curve by how well it explains the trials. Unlike a best fit, that works for few trials. */
export function fitCurve(
  attempts: readonly Attempt[],
  [lowest, highest] = rangeOf(attempts),
): Curve {
  const counts = countsOf(attempts);
  const candidates = candidatesFor(lowest, highest);
  const logs = candidates.map(({ midpoint, width }) =>
    counts.reduce((sum, { level, won, lost }) => {
      const logOddsAgainst = (level - midpoint) / width;
      return sum + lost * logOddsAgainst - (won + lost) * Math.log1p(Math.exp(logOddsAgainst));
    }, 0),
  );
  const best = Math.max(...logs);
  const likely = candidates
    .map(({ midpoint, width }, at) => ({
      midpoint,
      width,
      weight: Math.exp((logs[at] ?? 0) - best),
    }))
    .filter(({ weight }) => weight > NEGLIGIBLE);
  const total = likely.reduce((sum, { weight }) => sum + weight, 0);

  return {
    rate: (level) =>
      likely.reduce(
        (sum, { midpoint, width, weight }) => sum + weight * chance(level, midpoint, width),
        0,
      ) / total,
    quantile(probability) {
      let left = probability * total;
      return likely.find(({ weight }) => (left -= weight) <= 0)?.midpoint ?? highest + MARGIN;
    },
  };
}

const PRECISION = 0.01;

/** Where a falling rate crosses one half. It is infinite if that is outside the range. */
export function halfway(rate: (level: number) => number, [low, high]: [number, number]): number {
  if (rate(low) < 0.5) return -Infinity;
  if (rate(high) > 0.5) return Infinity;
  while (high - low > PRECISION) {
    const middle = (low + high) / 2;
    [low, high] = rate(middle) > 0.5 ? [middle, high] : [low, middle];
  }
  return (low + high) / 2;
}
