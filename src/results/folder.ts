import {
  constants,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
} from 'node:fs';
import path from 'node:path';
import { PruefstandError } from '../util/errors.ts';
import { requireWritable, writeJson } from '../util/write-file.ts';
import type { Trial, TrialKey } from './format.ts';
import { trialId } from './trials.ts';

export const FILES = {
  plan: 'plan.json',
  /** The trials that an env has begun, until it closes and moves them into the plan. */
  episodes: 'episodes.jsonl',
  results: 'results.json',
  markdown: 'RESULTS.md',
  trial: 'trial.json',
  record: 'record.jsonl',
  trajectory: 'trajectory.json',
  screenshot: 'failure.png',
  stdout: 'stdout.txt',
  stderr: 'stderr.txt',
  trace: 'trace.zip',
  /** What each try at a trial has cost, a line each. */
  spending: 'spending.txt',
  artifacts: 'artifacts',
  site: 'site',
} as const;

export function trialFolder(run: string, key: TrialKey): string {
  return path.join(run, 'trials', trialId(key));
}

/** A folder that holds a run is never written over. */
export function requireFreeFolder(
  folder: string,
  remedy = 'Choose another folder with --out, or with the option `out`.',
): void {
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new PruefstandError('BAD_OPTION', `${folder} is a file, and a run needs a folder.`);
  }
  requireWritable(folder);
  const taken = [FILES.plan, FILES.results, FILES.markdown, FILES.site, 'trials'].find((name) =>
    existsSync(path.join(folder, name)),
  );
  if (taken === FILES.site)
    throw new PruefstandError('FOLDER_IN_USE', `${folder} already has a "site".`, remedy);
  if (taken) throw new PruefstandError('FOLDER_IN_USE', `${folder} already holds a run.`, remedy);
}

export function copyTrial(key: TrialKey, from: string, to: string): void {
  const [source, target] = [trialFolder(from, key), trialFolder(to, key)];
  if (!existsSync(source)) return;
  mkdirSync(target, { recursive: true });
  for (const entry of readdirSync(source, { withFileTypes: true })) {
    const [file, copy] = [path.join(source, entry.name), path.join(target, entry.name)];
    // `cpSync` looks at every folder above each file, which takes longer than the copy.
    if (entry.isFile()) copyFileSync(file, copy, constants.COPYFILE_FICLONE);
    else cpSync(file, copy, { recursive: true });
  }
}

export function storeTrial(run: string, trial: Trial): void {
  writeJson(path.join(trialFolder(run, trial), FILES.trial), {
    format: 'pruefstand-trial/1',
    trial,
  });
}
