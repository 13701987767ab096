import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { causesOf } from '../../src/results/causes.ts';
import { FILES } from '../../src/results/folder.ts';
import type { Trial } from '../../src/results/format.ts';
import { RECEIVER, type SiteData, type TrialData, type TrialRow } from './data-format.ts';

export const PICTURE = /^[\w-]+\.(?:png|jpe?g)$/;

const TEXTS: string[] = [FILES.record, FILES.trajectory, FILES.stdout, FILES.stderr];

/** The viewer shows no request's body, and one may hold a password. */
const BODY_LINE = /(?<=\n)\{"type":"body",[^\n]*\n/g;

/** Records repeat themselves, so this is a tenth of their size. As base64 it can hold no markup or code. */
export function dataScript(value: SiteData | TrialData[]): string {
  return `${RECEIVER}("${gzipSync(JSON.stringify(value), { level: 1 }).toString('base64')}");\n`;
}

export function rowOf(trial: Trial, chunk: number): TrialRow {
  const { task, project, seed, fault, repeat, level, climb, outcome, durationMs, faultFired } =
    trial;
  const [causes, costUsd] = [causesOf(trial), trial.usage?.costUsd];
  return {
    task,
    project,
    seed,
    fault,
    repeat,
    level,
    climb,
    outcome,
    durationMs,
    faultFired,
    causes,
    costUsd,
    chunk,
  };
}

/** A trial that never ran has no folder, nor has one of which only `results.json` was kept. */
function filesOf(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isSymbolicLink() ? [] : entry.name,
    );
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw error;
  }
}

/** A trial without its files. Its failure message only repeats the rest, if the trial got as far as a goal. */
export function bareData(trial: Trial, picturePrefix = ''): TrialData {
  const shown = trial.goal ? { ...trial, failure: undefined } : trial;
  return { trial: shown, texts: {}, pictures: [], picturePrefix, files: [] };
}

/** The files are taken as they are, and only the reader's browser parses those that it shows. */
export function readTrialData(trial: Trial, folder: string, picturePrefix: string): TrialData {
  const data = bareData(trial, picturePrefix);
  for (const name of filesOf(folder)) {
    if (TEXTS.includes(name)) {
      const text = readFileSync(folder + path.sep + name, 'utf8');
      data.texts[name] = name === FILES.record ? text.replace(BODY_LINE, '') : text;
    } else (PICTURE.test(name) ? data.pictures : data.files).push(name);
  }
  return data;
}
