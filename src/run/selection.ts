import type { Selection, TrialKey } from '../results/format.ts';
import { isInjected } from '../results/trials.ts';
import type { TaskEntry } from '../task/catalog.ts';
import { PruefstandError } from '../util/errors.ts';
import { chosenTasks, type Settings } from './settings.ts';

/** What one compiled test stands for, before Playwright adds a project and a repeat. */
export type TestCaseKey = Pick<TrialKey, 'task' | 'seed' | 'fault'>;

export interface TestCase {
  title: string;
  entry: TaskEntry;
  key: TestCaseKey;
}

/** What the options ask for. An injected fault brings its clean pair with it. */
export function selectionOf(
  settings: Pick<Settings, 'options' | 'root' | 'namedProjects'>,
): Selection {
  const { seeds, fault: named = [], repeat, timeout } = settings.options;
  return {
    tasks: chosenTasks(settings).map(({ id }) => id),
    projects: settings.namedProjects,
    seeds,
    faults: named.length === 0 || named.some(isInjected) ? [null, ...named] : named,
    repeat,
    timeout,
  };
}

/** Playwright holds every test in memory, also those of other shards. */
export const MOST_TRIALS = 200_000;

export function requireBearableSize({ tasks, projects, seeds, faults, repeat }: Selection): void {
  const factors = { tasks, projects, seeds, 'fault settings': faults, repeats: { length: repeat } };
  const trials = Object.values(factors).reduce((product, { length }) => product * length, 1);
  if (trials <= MOST_TRIALS) return;
  const parts = Object.entries(factors).map(([name, { length }]) => `${length} ${name}`);
  throw new PruefstandError(
    'BAD_OPTION',
    `A run may have ${MOST_TRIALS} trials, and this one has ${trials}: ${parts.join(' × ')}.`,
    'Split it by task or seed, and join the runs with merge.',
  );
}

/** One for each chosen task, seed and fault. */
export function testCasesOf(settings: Settings): TestCase[] {
  const { seeds, faults } = selectionOf(settings);
  return chosenTasks(settings).flatMap((entry) =>
    seeds.flatMap((seed) =>
      faults.map((fault) => {
        const details = [String(seeds) !== '0' && `seed ${seed}`, fault && `fault ${fault}`].filter(
          Boolean,
        );
        const title = details.length > 0 ? `${entry.id} (${details.join(', ')})` : entry.id;
        return { title, entry, key: { task: entry.id, seed, fault } };
      }),
    ),
  );
}
