import type { TaskEntry } from '../task/catalog.ts';
import { chosenTasks, type Settings } from './settings.ts';
import type { TestCaseKey } from './trial-identity.ts';

export interface TestCase {
  title: string;
  entry: TaskEntry;
  key: TestCaseKey;
}

/** One for each chosen task and seed. */
export function testCasesOf(settings: Settings): TestCase[] {
  const { seeds, fault = null } = settings.options;
  return chosenTasks(settings).flatMap((entry) =>
    seeds.map((seed) => {
      const details = [String(seeds) !== '0' && `seed ${seed}`, fault && `fault ${fault}`].filter(
        Boolean,
      );
      const title = details.length > 0 ? `${entry.id} (${details.join(', ')})` : entry.id;
      return { title, entry, key: { task: entry.id, seed, fault } };
    }),
  );
}
