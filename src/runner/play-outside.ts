import { existsSync } from 'node:fs';
import { test } from '@playwright/test';
import { FILES } from '../results/folder.ts';
import type { TrajectoryEvent } from '../results/format.ts';
import { unlessAborted } from '../unless-aborted.ts';
import type { ChosenAgent } from './choose-agent.ts';
import { Onlooker } from './onlooker.ts';
import type { Ending } from './outcome.ts';
import type { OwnBrowser } from './own-browser.ts';
import type { Turn } from './play-scripted.ts';
import { runOutside } from './run-outside.ts';
import { currentSettings } from './settings.ts';

/** Gives a user's agent its turn, in a process and a browser of its own. */
export async function playOutside(
  launch: NonNullable<ChosenAgent['launch']>,
  browser: OwnBrowser,
  { trial, ...turn }: Turn,
  traceFile?: string,
): Promise<Ending> {
  const { context } = browser;
  const { folder, scratch, task } = trial;
  const start = await trial.open();
  const onlooker = new Onlooker(context, folder);
  const page = context.pages()[0] ?? (await context.newPage());
  trial.browser = `chromium ${context.browser()?.version() ?? ''}`;
  await test.step('open the start page', async () => {
    await unlessAborted(onlooker.watch(page), browser.gone);
    await page.goto(start.startUrl);
    await onlooker.begin(page);
  });

  const onSettled = (): void => void trial.seal();
  const { ending, timeline, usage } = await test.step('the agent works', () =>
    runOutside({ ...currentSettings(), launch }, browser, onlooker, {
      ...turn,
      ...start,
      goal: task.goal,
      folder,
      scratch,
      traceFile,
      onSettled,
    }));
  const steps = (timeline ?? []).map(({ at, description, problem }): TrajectoryEvent => ({
    at,
    kind: 'step',
    text: problem ? `${description}: failed: ${problem}` : description,
  }));
  // The last picture also serves as that of the failure.
  const events = await onlooker.finish(trial.wouldPass(ending) ? undefined : FILES.screenshot);
  trial.events = [...events, ...steps];
  trial.steps = timeline?.flatMap(({ result }) => result ?? []);
  trial.usage = usage;
  trial.browserLost = browser.isLost();
  return ending;
}

/** Attaches the trace of a module agent's own Playwright, by the same rule as the runner's trace. */
export async function attachAgentTrace(
  traceFile: string | undefined,
  mode: string,
  passed: boolean,
): Promise<void> {
  if (!traceFile || !existsSync(traceFile) || (passed && mode.startsWith('retain'))) return;
  await test.info().attach('trace', { path: traceFile, contentType: 'application/zip' });
}
