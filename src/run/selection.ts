import type { Selection, TrialKey } from '../results/format.ts';
import { isInjected, keyText, levelKeys } from '../results/trials.ts';
import type { TaskEntry } from '../task/catalog.ts';
import { PruefstandError } from '../util/errors.ts';
import { failuresFor } from './failed-in.ts';
import { chosenTasks, type Settings } from './settings.ts';

/** What one compiled test stands for, before Playwright adds a project and a repeat. */
export type TestCaseKey = Pick<TrialKey, 'task' | 'seed' | 'fault' | 'level' | 'climb'>;

export interface TestCase {
  title: string;
  entry: TaskEntry;
  key: TestCaseKey;
}

/** What the options ask for. An injected fault brings its clean pair with it. */
export function selectionOf(
  settings: Pick<Settings, 'options' | 'root' | 'namedProjects' | 'levels'>,
): Selection {
  const {
    seeds,
    fault: named = [],
    repeat,
    timeout,
    climb = false,
    isTimeoutFixed,
    failedIn,
  } = settings.options;
  const { levels = {} } = settings;
  return {
    tasks: chosenTasks(settings).map(({ id }) => id),
    projects: settings.namedProjects,
    seeds,
    faults: named.length === 0 || named.some(isInjected) || failedIn ? [null, ...named] : named,
    repeat,
    timeout,
    ...(Object.keys(levels).length > 0 && {
      ladder: { levels, climb, timeoutGrows: !isTimeoutFixed },
    }),
  };
}

/** Playwright holds every test in memory, also those of other shards. */
export const MOST_TRIALS = 200_000;

export function requireBearableSize(selection: Selection): void {
  const { tasks, projects, seeds, faults, repeat, ladder } = selection;
  const levelled = { 'tasks and levels': tasks.flatMap((task) => levelKeys(task, selection)) };
  const factors = {
    ...(ladder ? levelled : { tasks }),
    projects,
    seeds,
    'fault settings': faults,
    repeats: { length: repeat },
  };
  const trials = Object.values(factors).reduce((product, { length }) => product * length, 1);
  if (trials <= MOST_TRIALS) return;
  const parts = Object.entries(factors).map(([name, { length }]) => `${length} ${name}`);
  throw new PruefstandError(
    'BAD_OPTION',
    `A run may have ${MOST_TRIALS} trials, and this one has ${trials}: ${parts.join(' × ')}.`,
    'Split it by task or seed, and join the runs with merge.',
  );
}

/** One for each chosen task, level, seed and fault. */
export function testCasesOf(settings: Settings): TestCase[] {
  const selection = selectionOf(settings);
  const { seeds, faults, ladder } = selection;
  const cases = chosenTasks(settings).flatMap((entry) =>
    levelKeys(entry.id, selection).flatMap(({ level, climb }) =>
      seeds.flatMap((seed) =>
        faults.map((fault) => {
          const details = [
            level && `level ${level}`,
            String(seeds) !== '0' && `seed ${seed}`,
            fault && `fault ${fault}`,
          ].filter(Boolean);
          const title = details.length > 0 ? `${entry.id} (${details.join(', ')})` : entry.id;
          return { title, entry, key: { task: entry.id, seed, fault, level, climb } };
        }),
      ),
    ),
  );
  const failures = failuresFor(settings)?.failures;
  if (failures) {
    const caseOf = (key: TestCaseKey): string =>
      keyText({ ...key, project: 'recovery-on', repeat: 0 });
    const failed = new Set(failures.map(caseOf));
    return cases.filter(({ key }) => failed.has(caseOf(key)));
  }
  // The tasks of a climb take turns, so that each has its last result before its next level is picked.
  return ladder?.climb ? cases.sort((one, other) => one.key.seed - other.key.seed) : cases;
}
