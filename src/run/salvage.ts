import path from 'node:path';
import { judge } from '../oracle/judge.ts';
import { readRecord } from '../results/stored.ts';
import { FILES, storeTrial, trialFolder } from '../results/folder.ts';
import type { Trial, TrialKey } from '../results/format.ts';
import { blankTrial } from '../results/trials.ts';
import { failureMessage, reproduceCommand } from '../trial/failure-message.ts';
import { outcomeOf } from '../trial/verdict.ts';
import { instanceFor, redactorFor, type Settings } from './settings.ts';

const ENDING = {
  how: 'error',
  reason: 'The trial was cut short, after the harm was done.',
} as const;

/** Judges the record of a trial whose worker died. Harm in it stands, and is stored as the result. */
export async function salvageHarm(settings: Settings, key: TrialKey): Promise<Trial | undefined> {
  const record = readRecord(path.join(trialFolder(settings.run.folder, key), FILES.record));
  if (record.length === 0) return undefined;
  const { checks, goal } = await instanceFor(settings, key);
  const results = judge(checks, record);
  if (!results.some(({ harm }) => harm)) return undefined;

  const trial: Trial = {
    ...blankTrial(key, outcomeOf(results, ENDING)),
    checks: results,
    goal,
    ending: ENDING,
    reproduce: redactorFor(settings)(reproduceCommand(key, settings.options)),
  };
  trial.failure = failureMessage(trial);
  storeTrial(settings.run.folder, trial);
  return trial;
}
