import path from 'node:path';
import { PruefstandError } from '../util/errors.ts';
import { readPlan, readRecord, storedTrials } from '../results/stored.ts';
import { taskSetHashOf } from '../results/differences.ts';
import { copyTrial, FILES, requireFreeFolder, storeTrial, trialFolder } from '../results/folder.ts';
import { writeJson } from '../util/write-file.ts';
import type { RunPlan, Trial } from '../results/format.ts';
import { requireIntact } from '../results/integrity.ts';
import { describeKey } from '../results/trials.ts';
import { loadTask, type TaskEntry } from '../task/catalog.ts';
import { instantiate } from '../task/instantiate.ts';
import { failureMessage } from '../trial/failure-message.ts';
import { versionsOf } from '../task/versions.ts';
import { verdictOf } from '../trial/verdict.ts';
import { describeSuites } from './plan.ts';
import { allTasks, type TaskSettings } from './settings.ts';

export interface Rescored {
  before: Trial;
  after: Trial;
  /** Set where the trial is of another version of its task, whose checks do not fit its record. */
  isOutdated: boolean;
}

/** Undefined for a trial of another version of its task. */
async function judgeAgain(
  trial: Trial,
  folder: string,
  entry: TaskEntry | undefined,
): Promise<Trial | undefined> {
  // Such a trial ended before it had a record.
  if (trial.checks.length === 0) return trial;
  if (!entry) {
    throw new PruefstandError(
      'DIFFERENT_RUNS',
      `There is no task ${trial.task} to score by.`,
      'Name its folder with --tasks-dir.',
    );
  }
  const loaded = await loadTask(entry);
  const { taskVersion, scoringVersion } = versionsOf(loaded, trial.fault);
  if (taskVersion !== (trial.taskVersion ?? 1)) return undefined;
  const task = instantiate(loaded, trial.seed, trial.level);
  if (task.storedGoal !== trial.goal) {
    throw new PruefstandError(
      'DIFFERENT_RUNS',
      `${describeKey(trial)} was played with another goal than the task has today.`,
      'Only changed checks can be applied to a stored record. Run the agent again.',
    );
  }
  const file = path.join(trialFolder(folder, trial), FILES.record);
  const record = readRecord(file);
  if (record.at(-1)?.type !== 'sealed' && trial.ending?.how !== 'error') {
    throw new PruefstandError('BAD_FILE', `${file} is missing or cut short.`);
  }
  const ending = trial.ending ?? { how: 'finished' };
  const { outcome, checks, progress, hazards } = verdictOf(task, record, ending);
  const judged = { ...trial, outcome, checks, progress, hazards, scoringVersion };
  return { ...judged, failure: failureMessage(judged) };
}

/** Judges a run's stored records by today's checks, into a new folder. Nothing is played. */
export async function rescoreRun(
  folder: string,
  out: string,
  settings: TaskSettings,
): Promise<Rescored[]> {
  const plan = readPlan(folder);
  requireFreeFolder(out);
  requireIntact(folder);
  const entries = new Map(allTasks(settings).map((entry) => [entry.id, entry]));
  const trials: Rescored[] = [];
  for (const before of storedTrials(folder, plan).filter(({ outcome }) => outcome !== 'not-run')) {
    const after = await judgeAgain(before, folder, entries.get(before.task));
    trials.push({ before, after: after ?? before, isOutdated: !after });
  }

  // A suite with trials of an earlier version is not today's, and keeps its hash.
  const outdated = new Set(trials.flatMap((one) => (one.isOutdated ? one.before.suite : [])));
  const today = describeSuites(
    settings,
    plan.suites.map(({ name }) => name),
  );
  const suites = plan.suites.map(
    (suite) =>
      (!outdated.has(suite.name) && today.find(({ name }) => name === suite.name)) || suite,
  );
  const rescored: RunPlan = {
    ...plan,
    id: `${plan.id}-rescored`,
    suites,
    provenance: { ...plan.provenance, taskSetHash: taskSetHashOf(suites) },
    rescoredFrom: plan.rescoredFrom ?? { id: plan.id, taskSetHash: plan.provenance.taskSetHash },
  };
  for (const { after } of trials) {
    copyTrial(after, folder, out);
    storeTrial(out, after);
  }
  writeJson(path.join(out, FILES.plan), rescored);
  return trials;
}
