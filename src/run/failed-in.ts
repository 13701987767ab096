import path from 'node:path';
import { readRun } from '../results/collect.ts';
import type { Run, RunPlan, TrialKey } from '../results/format.ts';
import { isFailure, keyOf, keyText } from '../results/trials.ts';
import { PruefstandError } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { firstFew } from '../util/plain-text.ts';
import type { TaskLevels } from './levels.ts';
import type { Options } from './options.ts';
import { allTasks, chosenTasks, type TaskSettings } from './settings.ts';

/** The options that the failed trials decide. */
export const SET_BY_FAILURES = ['seeds', 'levels', 'fault', 'repeat', 'climb', 'budget'] as const;

interface Failures {
  source: NonNullable<RunPlan['failedIn']>;
  failures: TrialKey[];
  keys: Set<string>;
}

const known = new Map<string, Failures>();

/** A trial of a climb is run again at the level that it had. */
function failuresOf({ id, provenance, trials }: Run): Failures {
  const failures = trials.filter(isFailure).map((trial) => keyOf({ ...trial, climb: undefined }));
  return {
    source: { id, agent: provenance.agent.name, failures: failures.length },
    failures,
    keys: new Set(failures.map(keyText)),
  };
}

/** What counted against the agent in a run's folder or `results.json`. Errors are for `--resume`. */
export function failuresIn(place: string): Failures {
  const found = known.get(place) ?? failuresOf(readRun(place));
  known.set(place, found);
  return found;
}

/** Undefined unless the options name a run whose failures are run again. */
export function failuresFor({ options, root }: TaskSettings): Failures | undefined {
  const { failedIn, resume } = options;
  return failedIn && !resume ? failuresIn(path.resolve(root, failedIn)) : undefined;
}

/** The options that span the failed trials. What they span besides is skipped. */
export function narrowToFailures(
  settings: TaskSettings,
): { options: Partial<Options>; levels: TaskLevels } | undefined {
  const all = failuresFor(settings)?.failures;
  if (!all) return undefined;
  const { suite, task, project, failedIn } = settings.options;
  const isNarrowed = (suite ?? task) !== undefined;
  const offered = new Set((isNarrowed ? chosenTasks : allTasks)(settings).map(({ id }) => id));
  const missing = [...new Set(all.map((key) => key.task))].filter((id) => !offered.has(id));
  if (!isNarrowed && missing.length > 0)
    throw new PruefstandError(
      'BAD_OPTION',
      `These tasks failed in ${failedIn}, and are not here: ${firstFew(missing, 5)}.`,
      'Give their folder with --tasks-dir, or leave them out with --task or --suite.',
    );
  const failures = all.filter(
    (key) => offered.has(key.task) && (project?.includes(key.project) ?? true),
  );
  if (failures.length === 0)
    throw new PruefstandError('NO_TRIALS', `None of the chosen trials failed in ${failedIn}.`);

  const each = <Part extends keyof TrialKey>(part: Part, keys = failures): TrialKey[Part][] => [
    ...new Set(keys.map((key) => key[part])),
  ];
  const levelled = groupBy(
    failures.filter(({ level }) => level),
    (key) => key.task,
  );
  return {
    options: {
      task: each('task'),
      project: each('project'),
      seeds: each('seed'),
      fault: each('fault').filter((name) => name !== null),
      repeat: Math.max(...each('repeat')) + 1,
      climb: undefined,
      budget: undefined,
      areSeedsFresh: undefined,
    },
    levels: Object.fromEntries(
      [...levelled].map(([id, own]) => [id, each('level', own) as number[]]),
    ),
  };
}

/** Whether the run is to take this trial. */
export function isWanted(settings: TaskSettings, key: TrialKey): boolean {
  return failuresFor(settings)?.keys.has(keyText(key)) ?? true;
}
