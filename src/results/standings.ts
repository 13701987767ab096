import { z } from 'zod';
import { PruefstandError } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { compareRuns, nameOf } from './compare.ts';
import { comparisonSchema } from './comparison.ts';
import { PROJECTS, type Run, type Trial } from './format.ts';
import { summarise } from './summarise.ts';
import { isInjected, keyText } from './trials.ts';

const place = {
  /** Its place in `runs`. */
  run: z.int().nonnegative(),
  suite: z.string(),
  project: z.enum(PROJECTS),
  fault: z.string().nullable(),
};

/** Several runs in one table, on the trials that they all have. */
export const standingsSchema = z.object({
  format: z.literal('pruefstand-standings/1'),
  runs: z.array(comparisonSchema.shape.before),
  rows: z.array(
    z.object({
      ...place,
      /** Null for the suite's total. */
      category: z.string().nullable(),
      passed: z.int(),
      total: z.int(),
      /** The mean over tasks, and its 95% interval. */
      rate: z.number(),
      interval: z.tuple([z.number(), z.number()]),
      /** Means over the trials. The cost is that of those which report one. */
      costUsd: z.number().nullable(),
      durationMs: z.number(),
    }),
  ),
  horizons: z.array(
    z.object({
      ...place,
      text: z.string(),
      interval: z.tuple([z.number().nullable(), z.number().nullable()]),
      tried: z.tuple([z.int(), z.int()]),
    }),
  ),
  /** How many trials some run lacks, or met at another version. They count in no row. */
  leftOut: z.int().nonnegative(),
  warnings: z.array(z.string()),
  /** Violations that a later run has, and the first has not. */
  newViolations: z.array(comparisonSchema.shape.newViolations.element.extend({ run: place.run })),
});

export type Standings = z.infer<typeof standingsSchema>;

function mean(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

function poolOf({ suite, project, fault }: Pick<Trial, 'suite' | 'project' | 'fault'>): string {
  return JSON.stringify([suite, project, fault]);
}

/** A climb has no pass rate, and trials under an injected fault are never pooled with clean ones. */
function rowsOf({ summary, trials }: Run, run: number): Standings['rows'] {
  const pools = groupBy(trials, poolOf);
  return summary.flatMap((tally) => {
    const { suite, project, fault, category, passed, total, clustered, wilson } = tally;
    const pool = pools.get(poolOf(tally)) ?? [];
    if (isInjected(fault) || pool.some(({ climb }) => climb)) return [];
    const own = pool.filter((trial) => category === null || trial.category === category);
    return {
      run,
      suite,
      project,
      fault,
      category,
      passed,
      total,
      rate: clustered?.mean ?? passed / total,
      interval: clustered?.interval ?? wilson ?? [0, 1],
      costUsd: mean(own.flatMap(({ usage }) => usage?.costUsd ?? [])),
      durationMs: mean(own.map(({ durationMs }) => durationMs)) ?? 0,
    };
  });
}

/** It refuses what `compareRuns` refuses. */
export function standingsOf(runs: readonly [Run, ...Run[]], { common = false } = {}): Standings {
  const picked = runs.find(({ failedIn }) => failedIn);
  if (picked)
    throw new PruefstandError(
      'DIFFERENT_RUNS',
      `${picked.id} has only the failures of another run, and so no score.`,
    );
  const [first, ...others] = runs;
  const comparisons = others.map((other) => compareRuns(first, other, { common }));
  const leftOut = new Set(comparisons.flatMap(({ unpaired }) => unpaired.map(keyText)));
  const shared = runs.map((run) =>
    summarise(
      run,
      run.trials.filter((trial) => !leftOut.has(keyText(trial))),
    ),
  );
  if (shared.some(({ trials }) => trials.length === 0))
    throw new PruefstandError('DIFFERENT_RUNS', 'No trial is in all of these runs.');
  return {
    format: 'pruefstand-standings/1',
    runs: runs.map(nameOf),
    rows: shared.flatMap(rowsOf),
    horizons: shared.flatMap(({ horizon = [] }, run) =>
      horizon
        .filter(({ category, without, fault }) => !category && !without && !isInjected(fault))
        .map(({ suite, project, fault, text, interval, tried }) => ({
          run,
          suite,
          project,
          fault,
          text,
          interval,
          tried,
        })),
    ),
    leftOut: leftOut.size,
    warnings: [...new Set(comparisons.flatMap(({ warnings }) => warnings))],
    newViolations: comparisons.flatMap(({ newViolations }, at) =>
      newViolations.map((one) => ({ ...one, run: at + 1 })),
    ),
  };
}
