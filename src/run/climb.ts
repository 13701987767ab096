import { existsSync } from 'node:fs';
import { z } from 'zod';
import { trialFolder } from '../results/folder.ts';
import type { TrialKey } from '../results/format.ts';
import { hasLevel } from '../results/horizon/horizons.ts';
import { nextLevel } from '../results/horizon/next-level.ts';
import { readTrial } from '../results/stored.ts';
import { isScored } from '../results/trials.ts';
import { PruefstandError } from '../util/errors.ts';
import { readJsonFile } from '../util/read-file.ts';
import { writeJson } from '../util/write-file.ts';
import { flagOf, type Options } from './options.ts';
import type { Settings } from './settings.ts';

const TRIALS_A_TASK = 8;
const MOST_TRIALS_A_TASK = 1000;

function refuse(problem: string): never {
  throw new PruefstandError('BAD_OPTION', problem);
}

/** A climb takes one trial for each task and seed, so its budget becomes a list of seeds. */
export function withClimbSeeds(options: Options, tasks: number): Options {
  const { climb, budget, seeds, fault, repeat, updateBaseline } = options;
  if (!climb) return budget === undefined ? options : refuse('--budget is for --climb.');
  const others = { fault, repeat: repeat > 1, updateBaseline };
  const [clash] = Object.entries(others).find(([, isGiven]) => isGiven) ?? [];
  if (clash) refuse(`A climb picks its own trials, so it cannot take ${flagOf(clash)}.`);
  const [first = 0] = seeds;
  const usual = seeds.length > 1 ? seeds.length : TRIALS_A_TASK;
  const length = budget === undefined ? usual : Math.floor(budget / tasks);
  if (length < 1) refuse(`--budget must allow a trial for each of the ${tasks} tasks.`);
  if (length > MOST_TRIALS_A_TASK)
    refuse(`A climb may take at most ${MOST_TRIALS_A_TASK} trials a task, not ${length}.`);
  if (seeds.length > 1) return { ...options, seeds: seeds.slice(0, length) };
  return { ...options, seeds: Array.from({ length }, (_, at) => first + at) };
}

/**
 * A trial's level. A climb picks it once, from the task's results so far, and keeps it beside the
 * trial's folder. So a trial that is begun again after an error or a kill meets the same level.
 */
export function levelFor({ run, options, levels }: Settings, key: TrialKey): number | undefined {
  if (!key.climb) return key.level;
  const file = `${trialFolder(run.folder, key)}.level`;
  if (existsSync(file)) return z.int().positive().parse(readJsonFile(file));
  const scored = options.seeds
    .flatMap((seed) => readTrial(run.folder, { ...key, seed }) ?? [])
    .filter(isScored)
    .filter(hasLevel);
  const level = nextLevel(scored, levels?.[key.task] ?? []);
  writeJson(file, level);
  return level;
}
