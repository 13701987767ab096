import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Trial, TrialKey } from './format.ts';

export const FILES = {
  plan: 'plan.json',
  results: 'results.json',
  markdown: 'RESULTS.md',
  trial: 'trial.json',
  record: 'record.jsonl',
  trajectory: 'trajectory.json',
  screenshot: 'failure.png',
} as const;

export function trialFolder(run: string, { task, project, seed, fault, repeat }: TrialKey): string {
  const name = [project, `seed-${seed}`, fault && `fault-${fault}`, repeat && `repeat-${repeat}`];
  return path.join(run, 'trials', task, name.filter(Boolean).join('.'));
}

/** The file is either whole or as it was, wherever the process is stopped. */
export function writeWhole(file: string, content: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, file);
}

export function writeJson(file: string, value: unknown): void {
  writeWhole(file, `${JSON.stringify(value, null, 2)}\n`);
}

export function storeTrial(run: string, trial: Trial): void {
  writeJson(path.join(trialFolder(run, trial), FILES.trial), {
    format: 'pruefstand-trial/1',
    trial,
  });
}
