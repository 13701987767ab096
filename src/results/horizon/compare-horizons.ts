import { groupBy } from '../../util/group-by.ts';
import type { ComparedHorizon } from '../comparison.ts';
import { signFlip, verdictFor } from '../paired.ts';
import type { Pair } from '../pairing.ts';
import { estimateHorizon, type Estimate } from './estimate.ts';
import { hasLevel } from './horizons.ts';

type Sides = Record<keyof Pair, Estimate>;

function sidesOf(pairs: readonly Pair[]): Sides {
  const side = (name: keyof Pair): Estimate =>
    estimateHorizon(pairs.map((pair) => pair[name]).filter(hasLevel));
  return { before: side('before'), after: side('after') };
}

/** The range of levels that is left for the horizon. */
function spanOf({ level, beyond, tried }: Estimate): [number, number] {
  if (level !== null) return [level, level];
  return beyond === 'above' ? [tried[1], Infinity] : [-Infinity, tried[0]];
}

/** The smallest difference that fits both sides, in tenths of a level. */
function tenthsBetween({ before, after }: Sides): number {
  const [was, is] = [spanOf(before), spanOf(after)];
  return Math.round(10 * (Math.max(0, is[0] - was[1]) + Math.min(0, is[1] - was[0])));
}

function briefly({ level, text, interval, tried }: Estimate): ComparedHorizon['before'] {
  return { level, text, interval, tried };
}

/** Sets each task's horizon in one run against the other's. The two need not have tried the same levels. */
export function compareHorizons(pairs: readonly Pair[]): ComparedHorizon[] {
  const levelled = pairs.filter(({ after }) => hasLevel(after) && after.fault === null);
  const pools = groupBy(levelled, ({ after }) => `${after.suite} ${after.project}`);
  return [...pools.values()].map((pool) => {
    const tasks = [...groupBy(pool, ({ after }) => after.task)].map(([task, own]) => ({
      task,
      ...sidesOf(own),
    }));
    const changes = tasks.map(tenthsBetween);
    const difference = changes.reduce((sum, change) => sum + change) / tasks.length / 10;
    const [p, whole] = [signFlip(changes), sidesOf(pool)];
    return {
      suite: pool[0].after.suite,
      project: pool[0].after.project,
      verdict: verdictFor(p, difference),
      before: briefly(whole.before),
      after: briefly(whole.after),
      difference,
      p,
      tasks: tasks.map(({ task, before, after }) => ({
        task,
        before: before.text,
        after: after.text,
      })),
    };
  });
}
