import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { FILES } from './folder.ts';
import type { Run, Trial } from './format.ts';
import { readFormat } from './read-file.ts';
import { readPlan, storedTrials } from './stored.ts';
import { summarise } from './summarise.ts';

export function collectRun(folder: string, known?: readonly Trial[]): Run {
  const plan = readPlan(folder);
  return summarise(plan, storedTrials(folder, plan, known));
}

/** The results in a file, or in a run's folder. A run that was cut off has only its trials. */
export function readRun(place: string): Run {
  if (statSync(place, { throwIfNoEntry: false })?.isFile()) return readFormat('run', place);
  const file = path.join(place, FILES.results);
  return existsSync(file) ? readFormat('run', file) : collectRun(place);
}
