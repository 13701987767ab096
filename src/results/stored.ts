import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { PruefstandError } from '../util/errors.ts';
import { sizeOf } from '../util/read-file.ts';
import { recordEntrySchema, type RecordEntry } from '../oracle/record.ts';
import { FILES, trialFolder } from './folder.ts';
import { trialKeySchema, type RunPlan, type Trial, type TrialKey } from './format.ts';
import { readFormat } from './read-file.ts';
import { blankTrial, describeKey, keyText } from './trials.ts';

/** It asks for the file's size only after a failure, since a large run has so many. */
function trialIn(file: string): Trial {
  try {
    return readFormat('trial', file, { isLarge: false }).trial;
  } catch (error) {
    if (sizeOf(file) !== 0) throw error;
    throw new PruefstandError('BAD_FILE', `${file} is empty.`, 'Finish the run with --resume.');
  }
}

export function readTrial(folder: string, key: TrialKey): Trial | undefined {
  const file = path.join(trialFolder(folder, key), FILES.trial);
  if (!existsSync(file)) return undefined;
  const trial = trialIn(file);
  const hasFailed = trial.failure ?? trial.ending ?? trial.checks.find(({ passed }) => !passed);
  if (trial.outcome === 'passed' && hasFailed)
    throw new PruefstandError('BAD_FILE', `${file} says "passed", and holds a failure.`);
  if (keyText(trial) === keyText(key)) return trial;
  throw new PruefstandError('BAD_FILE', `${file} holds another trial: ${describeKey(trial)}.`);
}

function noRunIn(folder: string): PruefstandError {
  const cause = existsSync(folder) ? `it has no ${FILES.plan}` : 'there is no such folder';
  const usual = path.join('results', path.basename(folder));
  const remedy = existsSync(path.join(usual, FILES.plan)) ? `Did you mean "${usual}"?` : undefined;
  return new PruefstandError('BAD_FILE', `${folder} holds no run: ${cause}.`, remedy);
}

export function readPlan(folder: string): RunPlan {
  const file = path.join(folder, FILES.plan);
  if (!existsSync(file)) throw noRunIn(folder);
  const plan = readFormat('plan', file);
  return plan.trials.length > 0
    ? plan
    : { ...plan, trials: readLines(path.join(folder, FILES.episodes), trialKeySchema) };
}

/** A plan's trials as they are stored. One that was not stored is `not-run`. Those `known` are not read again. */
export function storedTrials(folder: string, plan: RunPlan, known: readonly Trial[] = []): Trial[] {
  const byKey = new Map(known.map((trial) => [keyText(trial), trial]));
  return plan.trials.map(
    (key) => byKey.get(keyText(key)) ?? readTrial(folder, key) ?? blankTrial(key, 'not-run'),
  );
}

export function readRecord(file: string): RecordEntry[] {
  return readLines(file, recordEntrySchema);
}

/** JSON lines as far as they were written. A kill may have cut the last one short. */
function readLines<Entry>(file: string, schema: z.ZodType<Entry>): Entry[] {
  if (!existsSync(file)) return [];
  const lines = readFileSync(file, 'utf8').split('\n').slice(0, -1);
  return lines.map((line, at) => {
    try {
      return schema.parse(JSON.parse(line));
    } catch (cause) {
      const problem = `${file}, line ${at + 1}, is damaged, or from a later release.`;
      throw new PruefstandError('BAD_FILE', problem, undefined, { cause });
    }
  });
}
