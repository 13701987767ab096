import { groupBy } from '../util/group-by.ts';
import type { Tally, Trial } from './format.ts';
import { isScored } from './trials.ts';

export function passes(trials: readonly Pick<Trial, 'outcome'>[]): number {
  return trials.filter(({ outcome }) => outcome === 'passed').length;
}

const LARGEST_K = 100;

/** For k from 1: the chance that k trials of a task all pass, C(c, k) / C(n, k), averaged over tasks. */
export function passK(trials: readonly Trial[]): number[] {
  const tasks = [...groupBy(trials, ({ task }) => task).values()].map((own) => ({
    passed: passes(own),
    total: own.length,
    chance: 1,
  }));
  const largest = tasks.reduce((least, { total }) => Math.min(least, total), LARGEST_K);
  return Array.from({ length: largest }, (_, drawn) => {
    for (const task of tasks)
      task.chance *= Math.max(0, task.passed - drawn) / (task.total - drawn);
    return tasks.reduce((sum, { chance }) => sum + chance, 0) / tasks.length;
  });
}

const COSTS: Record<keyof NonNullable<Tally['perSuccess']>, (trial: Trial) => number | undefined> =
  {
    durationMs: ({ durationMs }) => durationMs,
    steps: ({ steps }) => steps,
    tokens: ({ usage: { inputTokens, outputTokens } = {} }) =>
      (inputTokens ?? outputTokens) === undefined
        ? undefined
        : (inputTokens ?? 0) + (outputTokens ?? 0),
    costUsd: ({ usage }) => usage?.costUsd,
  };

/** Failures are paid for too. Each figure is taken over the scored trials that report it. */
export function perSuccess(trials: readonly Trial[]): Tally['perSuccess'] {
  const figures = Object.entries(COSTS).flatMap(([name, costOf]) => {
    const known = trials.filter((trial) => isScored(trial) && costOf(trial) !== undefined);
    const spent = known.reduce((sum, trial) => sum + (costOf(trial) ?? 0), 0);
    return passes(known) > 0 && Number.isFinite(spent)
      ? [[name, spent / passes(known)] as const]
      : [];
  });
  return figures.length > 0 ? Object.fromEntries(figures) : undefined;
}

export function saidDone(trials: readonly Trial[]): Tally['saidDone'] {
  const done = trials.filter((trial) => isScored(trial) && trial.report?.status === 'done');
  return done.length > 0 ? { total: done.length, wrongly: done.length - passes(done) } : undefined;
}
