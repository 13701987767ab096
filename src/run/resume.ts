import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { PruefstandError } from '../util/errors.ts';
import { firstFew } from '../util/plain-text.ts';
import { readPlan, storedTrials } from '../results/stored.ts';
import { agentDifferences, suiteDifferences } from '../results/differences.ts';
import type { RunPlan, Selection } from '../results/format.ts';
import { requireIntact, restoreTrials } from '../results/integrity.ts';
import { withClimbSeeds } from './climb.ts';
import { optionsSchema, type Options } from './options.ts';
import { describeEnvironment, describeSuites } from './plan.ts';
import { requireNoRunner } from './lock.ts';
import { projectsFor, type Settings } from './settings.ts';
import { selectionOf } from './selection.ts';

type Unnamed = Omit<Settings, 'run'>;

const MOST_SHOWN = 4;

function inWords(value: Selection[Exclude<keyof Selection, 'ladder'>]): string {
  const items = [value].flat().map((item) => String(item ?? 'clean'));
  return firstFew(items, MOST_SHOWN);
}

/** An option that is left out is taken from the run. One that is given must agree with it. */
function selectionDifferences(
  settings: Unnamed,
  { selection, shard }: RunPlan & { selection: Selection },
): string[] {
  const { options, agent } = settings;
  const plain = optionsSchema.parse({ tasksDir: options.tasksDir });
  const unsaid = selectionOf({
    ...settings,
    options: plain,
    namedProjects: projectsFor(plain, agent),
  });
  const { ladder } = selection;
  const climbing = ladder?.climb && (options.budget ?? String(options.seeds) !== '0');
  const own = climbing
    ? withClimbSeeds({ ...options, climb: true }, selection.tasks.length)
    : options;
  // Fresh seeds were drawn when the run began.
  const seeds = options.areSeedsFresh ? selection.seeds : own.seeds;
  const asked = { ...selectionOf(settings), seeds };
  const differences = (Object.keys(asked) as Exclude<keyof Selection, 'ladder'>[])
    .filter(
      (part) => ![unsaid, selection].some((other) => isDeepStrictEqual(asked[part], other[part])),
    )
    .map((part) => `${part}: ${inWords(selection[part])} against ${inWords(asked[part])}`);
  const otherShard = options.shard && !isDeepStrictEqual(options.shard, shard);
  const lists = Object.values(ladder?.levels ?? { none: [] });
  const otherLevels =
    options.levels && lists.find((list) => String(list) !== String(options.levels));
  return [
    ...differences,
    otherShard && 'it is another shard',
    otherLevels &&
      `levels: ${inWords(otherLevels) || 'none'} against ${inWords(options.levels ?? [])}`,
    options.climb && !ladder?.climb && 'it is no climb',
    options.isTimeoutFixed && ladder?.timeoutGrows && 'its time limit grows with the level',
  ].filter((difference) => typeof difference === 'string');
}

function timeoutDifferences({ timeout, isTimeoutFixed }: Options, selection: Selection): string[] {
  return isTimeoutFixed && timeout !== selection.timeout
    ? [`timeout: ${selection.timeout} against ${timeout}`]
    : [];
}

function viewportDifferences({ provenance }: RunPlan, options: Options): string[] {
  const [was = 'the default', is = 'the default'] = [
    provenance.environment,
    describeEnvironment(options),
  ].map(({ viewport }) => viewport);
  return was === is ? [] : [`viewport: ${was} against ${is}`];
}

function refuse(folder: string, problem: string, remedy: string): PruefstandError {
  return new PruefstandError(
    'DIFFERENT_RUNS',
    `The run in ${folder} cannot be resumed: ${problem}`,
    remedy,
  );
}

/** The settings that finish the run in `--out`. It refuses a changed agent or task set. */
export function resumeRun(settings: Unnamed): Settings {
  const { options, root } = settings;
  if (options.out === undefined) {
    throw new PruefstandError(
      'BAD_OPTION',
      '--resume needs --out, the folder of the run to finish.',
    );
  }
  const folder = path.resolve(root, options.out);
  requireNoRunner(folder);
  const plan = readPlan(folder);
  const { selection, id, startedAt } = plan;
  if (['env', 'mcp', 'manual'].includes(plan.provenance.agent.kind))
    throw refuse(
      folder,
      'its client played the trials.',
      'Play the rest into another folder, and merge the two.',
    );
  if (!selection || plan.mergedFrom || plan.rescoredFrom)
    throw refuse(folder, 'it was made from other runs.', 'Resume those.');

  const today = describeSuites(
    settings,
    plan.suites.map(({ name }) => name),
  );
  const differences = [
    ...agentDifferences(plan.provenance, settings),
    ...viewportDifferences(plan, options),
    ...suiteDifferences(plan.suites, today),
    // The flags of such a run chose more than its plan holds.
    ...(plan.failedIn
      ? timeoutDifferences(options, selection)
      : selectionDifferences(settings, { ...plan, selection })),
  ];
  if (differences.length > 0)
    throw refuse(
      folder,
      `it differs from this call. The run's side comes first.\n  ${differences.join('\n  ')}`,
      'Give the agent and the tasks that it began with, or begin a new run in another folder.',
    );
  restoreTrials(folder, plan.trials);
  requireIntact(folder);
  // A damaged trial is named now, and not after the others have been paid for.
  storedTrials(folder, plan);

  // The plan says which trials are this shard's, so Playwright need not split them again.
  const { tasks, projects, seeds, faults, repeat, timeout, ladder } = selection;
  const fault = faults.filter((name) => name !== null);
  return {
    ...settings,
    options: {
      ...options,
      task: tasks,
      seeds,
      fault,
      repeat,
      timeout,
      isTimeoutFixed: !ladder?.timeoutGrows,
      climb: ladder?.climb,
      shard: undefined,
      failedIn: plan.failedIn?.id,
    },
    levels: ladder?.levels ?? {},
    projects,
    namedProjects: projects,
    run: { id, startedAt, folder },
  };
}
