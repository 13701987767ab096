import { isLaid } from '../results/format.ts';
import type { TaskEntry } from '../task/catalog.ts';
import { chosenTasks, type Settings } from './settings.ts';
import type { TestCaseKey } from './trial-identity.ts';

export interface TestCase {
  title: string;
  entry: TaskEntry;
  key: TestCaseKey;
}

/** One for each chosen task, seed and fault. A laid fault brings its clean pair with it. */
export function testCasesOf(settings: Settings): TestCase[] {
  const { seeds, fault: named = [] } = settings.options;
  const faults = named.length === 0 || named.some(isLaid) ? [null, ...named] : named;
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
