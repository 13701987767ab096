import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import type { Baseline, Trial } from '../../../src/results/format.ts';
import { describeKey } from '../../../src/results/trials.ts';

const { failures }: Baseline = JSON.parse(
  readFileSync(path.join(PACKAGE_ROOT, 'baselines/reference.json'), 'utf8'),
);

/** The trials whose outcome is not the one that the baseline has for their task and project. */
export function changedOutcomes(trials: readonly Trial[]): string[] {
  const expected = ({ task, project }: Trial): string =>
    failures.find((known) => known.task === task && known.project === project)?.outcome ?? 'passed';
  return trials
    .filter((trial) => trial.outcome !== expected(trial))
    .map((trial) => trial.failure ?? `${describeKey(trial)}: ${trial.outcome}`);
}
