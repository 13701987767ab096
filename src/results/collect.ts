import { existsSync } from 'node:fs';
import path from 'node:path';
import { PruefstandError } from '../errors.ts';
import { FILES, trialFolder } from './folder.ts';
import { blankTrial, type Run, type Trial, type TrialKey } from './format.ts';
import { readFormat } from './read-file.ts';
import { summarise } from './summarise.ts';

export function readTrial(folder: string, key: TrialKey): Trial | undefined {
  const file = path.join(trialFolder(folder, key), FILES.trial);
  return existsSync(file) ? readFormat('trial', file).trial : undefined;
}

/** Builds a run from its folder. A planned trial that was not stored is `not-run`. */
export function collectRun(folder: string): Run {
  const planFile = path.join(folder, FILES.plan);
  if (!existsSync(planFile)) {
    throw new PruefstandError('BAD_FILE', `${folder} holds no run: it has no ${FILES.plan}.`);
  }
  const plan = readFormat('plan', planFile);
  const trials = plan.trials.map((key) => readTrial(folder, key) ?? blankTrial(key, 'not-run'));
  const begun = new Set(
    trials.filter(({ outcome }) => outcome !== 'not-run').map(({ project }) => project),
  );
  const asked =
    plan.filtersKnown || begun.size === 0
      ? trials
      : trials.filter(({ project }) => begun.has(project));
  return summarise(plan, asked);
}
