import wilsonScore from 'wilson-score-interval';
import { groupBy } from '../util/group-by.ts';
import { binomialCdf } from './binomial.ts';
import type { Trial } from './format.ts';
import { passes } from './measures.ts';

export type Interval = [low: number, high: number];

/** The 95% Wilson score interval. The ends are set exactly, where rounding would miss 0 or 1. */
export function wilson(passed: number, total: number): Interval {
  if (total === 0) return [0, 1];
  const { left, right } = wilsonScore(passed, total);
  return [passed === 0 ? 0 : Math.max(0, left), passed === total ? 1 : Math.min(1, right)];
}

const TAIL = 0.025;

/** The rate at which this many passes or more have the chance `TAIL`, by bisection. */
function lowestRate(passed: number, total: number): number {
  if (passed === 0) return 0;
  if (passed === total) return TAIL ** (1 / total);
  let rate = 0;
  for (let step = 0.5; rate + step > rate; step /= 2)
    if (binomialCdf(passed - 1, total, rate + step) > 1 - TAIL) rate += step;
  return rate;
}

/** The exact 95% Clopper-Pearson interval. */
export function clopperPearson(passed: number, total: number): Interval {
  return [lowestRate(passed, total), 1 - lowestRate(total - passed, total)];
}

/** Each task's own pass rate. */
export function passRates(trials: readonly Trial[]): number[] {
  return [...groupBy(trials, ({ task }) => task).values()].map((own) => passes(own) / own.length);
}

/**
 * The mean of the tasks' own pass rates. Trials of one task are not independent, so the interval
 * counts each task once: a rate between 0 and 1 varies no more than a single pass or failure does.
 */
export function clusteredByTask(rates: readonly number[]): { mean: number; interval: Interval } {
  const sum = rates.reduce((total, rate) => total + rate, 0);
  return { mean: sum / rates.length, interval: wilson(sum, rates.length) };
}
