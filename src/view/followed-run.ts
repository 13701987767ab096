import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { FILES } from '../results/folder.ts';
import type { Run } from '../results/format.ts';
import { readPlan, storedTrials } from '../results/stored.ts';
import { summarise } from '../results/summarise.ts';
import { isScored } from '../results/trials.ts';
import { runnerIn } from '../run/lock.ts';

const DEEPEST = 3;
const FRESH_MS = 500;

/** The runs in a folder: itself, or those a few folders down. */
export function findRuns(folder: string, depth = DEEPEST): string[] {
  if (existsSync(path.join(folder, FILES.plan))) return [folder];
  if (depth === 0 || !existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && !/^(?:\.|node_modules$)/.test(entry.name))
    .map(({ name }) => path.join(folder, name))
    .filter((inner) => statSync(inner, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((inner) => findRuns(inner, depth - 1));
}

/** A run that may still be going. It only reads, and reads a trial that has its result once. */
export class FollowedRun {
  readonly folder: string;
  #run: Run | undefined;
  #readAt = 0;
  #planned = '';

  constructor(folder: string) {
    this.folder = folder;
  }

  get isGoing(): boolean {
    return runnerIn(this.folder) !== undefined;
  }

  get run(): Run {
    // An env adds to its plan as it goes, and a folder may be emptied for another run.
    const planned = [FILES.plan, FILES.episodes]
      .map((name) => statSync(path.join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs)
      .join();
    const known = planned === this.#planned ? this.#run : undefined;
    if (known && (known.complete || Date.now() - this.#readAt < FRESH_MS)) return known;

    const plan = readPlan(this.folder);
    const scored = plan.id === this.#run?.id ? this.#run.trials.filter(isScored) : [];
    const trials = storedTrials(this.folder, plan, scored);
    [this.#run, this.#planned, this.#readAt] = [summarise(plan, trials), planned, Date.now()];
    return this.#run;
  }
}
