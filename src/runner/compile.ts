import type { Page, TestDetails } from '@playwright/test';
import { loadTask } from '../task/catalog.ts';
import { instantiate } from '../task/instantiate.ts';
import { playScripted, type Turn } from './play-scripted.ts';
import { SCRIPTED_AGENTS, type ScriptedAgent } from './scripted-agents.ts';
import { currentSettings } from './settings.ts';
import { showVerdict } from './show-verdict.ts';
import { testCasesOf, type TestCase } from './test-cases.ts';
import { annotationsOf } from './trial-identity.ts';

async function refuseBadTasks(cases: readonly TestCase[]): Promise<void> {
  for (const { entry, key } of cases) instantiate(await loadTask(entry), key.seed);
}

export interface CompiledTest {
  title: string;
  details: TestDetails;
  body: (fixtures: { turn: Turn; page: Page }) => Promise<void>;
}

/** One Playwright test for each chosen task and seed. */
export async function compileTasks(): Promise<CompiledTest[]> {
  const settings = currentSettings();
  const cases = testCasesOf(settings);
  // Once, before any trial. A worker then loads only the tasks that it runs.
  if (process.env.TEST_WORKER_INDEX === undefined) await refuseBadTasks(cases);

  const agent = SCRIPTED_AGENTS.get(settings.options.agent) as ScriptedAgent;
  const body: CompiledTest['body'] = async ({ turn, page }) => {
    const ending = await playScripted(agent.build(turn.trial.task), page, turn);
    await showVerdict(turn.trial, ending, page.context());
  };
  return cases.map(({ title, entry, key }) => ({
    title,
    details: { tag: [`@${entry.suite}`, `@${entry.category}`], annotation: annotationsOf(key) },
    body,
  }));
}
