import type { TestDetails } from '@playwright/test';
import { isInjected } from '../results/trials.ts';
import { loadTask } from '../task/catalog.ts';
import { instantiate } from '../task/instantiate.ts';
import { categoryTitles } from '../task/suites.ts';
import { currentSettings, shareSettings } from '../run/settings.ts';
import { levelsOfTasks } from '../run/levels.ts';
import { requireBearableSize, selectionOf, testCasesOf, type TestCase } from '../run/selection.ts';
import { annotationsOf } from './annotations.ts';
import { testBodyFor, type TestBody } from './trial-test.ts';

async function refuseBadTasks(cases: readonly TestCase[]): Promise<void> {
  for (const { entry, key } of cases.filter(({ key }) => !isInjected(key.fault))) {
    instantiate(await loadTask(entry), key.seed, key.level);
    categoryTitles(entry.file);
  }
}

export interface CompiledTest {
  title: string;
  details: TestDetails;
  body: TestBody;
}

/** One Playwright test for each chosen task, level and seed. */
export async function compileTasks(): Promise<CompiledTest[]> {
  const shared = currentSettings();
  const settings = { ...shared, levels: shared.levels ?? (await levelsOfTasks(shared)) };
  requireBearableSize(selectionOf(settings));
  shareSettings(settings);
  const cases = testCasesOf(settings);
  // Once, before any trial. A worker then needs only the tasks that it runs.
  if (process.env.TEST_WORKER_INDEX === undefined) await refuseBadTasks(cases);

  const body = testBodyFor(settings);
  return cases.map(({ title, entry, key }) => ({
    title,
    details: { tag: [`@${entry.suite}`, `@${entry.category}`], annotation: annotationsOf(key) },
    body,
  }));
}
