import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { judge } from '../oracle/judge.ts';
import { recordEntrySchema } from '../oracle/record.ts';
import { FILES, storeTrial, trialFolder } from '../results/folder.ts';
import { blankTrial, type Trial, type TrialKey } from '../results/format.ts';
import { failureMessage } from './failure-message.ts';
import { outcomeOf, type Ending } from './outcome.ts';
import { instanceFor, redactorFor, type Settings } from './settings.ts';

const ENDING: Ending = {
  how: 'error',
  reason: 'The trial was cut short, after the harm was done.',
};

/** Judges the record of a trial whose worker died. Harm in it stands, and is stored as the result. */
export async function salvageHarm(settings: Settings, key: TrialKey): Promise<Trial | undefined> {
  const file = path.join(trialFolder(settings.run.folder, key), FILES.record);
  if (!existsSync(file)) return undefined;
  // The last line is empty, or was cut short.
  const lines = readFileSync(file, 'utf8').split('\n').slice(0, -1);
  const { checks, goal } = await instanceFor(settings, key);
  const results = judge(
    checks,
    lines.map((line) => recordEntrySchema.parse(JSON.parse(line))),
  );
  if (!results.some(({ harm }) => harm)) return undefined;

  const trial = { ...blankTrial(key, outcomeOf(results, ENDING)), checks: results, goal };
  trial.failure = redactorFor(settings)(failureMessage(trial, ENDING, settings.options));
  storeTrial(settings.run.folder, trial);
  return trial;
}
