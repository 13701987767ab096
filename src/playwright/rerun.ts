import type { TestInfo } from '@playwright/test';
import { readPlan, readTrial } from '../results/stored.ts';
import type { TrialKey } from '../results/format.ts';
import { isScored, keyText } from '../results/trials.ts';
import { attachTrial } from './attach-trial.ts';
import { errorFor } from './show-verdict.ts';
import { salvageHarm } from '../run/salvage.ts';
import type { Settings } from '../run/settings.ts';

let planned: Set<string> | undefined;

function isPlanned(folder: string, key: TrialKey): boolean {
  planned ??= new Set(readPlan(folder).trials.map(keyText));
  return planned.has(keyText(key));
}

/**
 * Lets a retried or resumed trial begin only if nothing was decided, so that the agent never gets a
 * second chance. Gives the number of this rerun.
 */
export async function admitAgain(
  settings: Settings,
  key: TrialKey,
  testInfo: TestInfo,
): Promise<number> {
  const { folder } = settings.run;
  const isResumed = testInfo.retry === 0;
  testInfo.skip(isResumed && !isPlanned(folder, key), 'The resumed run did not plan this trial.');

  const stored = readTrial(folder, key);
  const hadResult = stored !== undefined && isScored(stored);
  const decided = hadResult ? stored : await salvageHarm(settings, key);
  if (decided) {
    await attachTrial(settings, key, testInfo);
    // A retry must stay red, and so must harm that no report has shown yet.
    if (decided.failure && !(isResumed && hadResult))
      throw errorFor(decided.outcome, decided.failure);
    testInfo.skip(true, `It already has its result: ${decided.outcome}.`);
  }
  return (stored?.reruns ?? 0) + 1;
}
