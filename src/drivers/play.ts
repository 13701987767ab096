import { existsSync } from 'node:fs';
import { test } from '@playwright/test';
import { FILES } from '../results/folder.ts';
import type { TrajectoryEvent } from '../results/format.ts';
import { unlessAborted } from '../util/unless-aborted.ts';
import type { ChosenAgent } from '../run/choose-agent.ts';
import { TrajectoryRecorder } from '../browser/recording/recorder.ts';
import type { Ending } from '../trial/verdict.ts';
import type { OwnBrowser } from '../browser/launch.ts';
import type { Turn } from './driver.ts';
import { runOutside } from './process/process-driver.ts';
import { currentSettings } from '../run/settings.ts';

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
  const recorder = new TrajectoryRecorder(context, folder);
  const page = context.pages()[0] ?? (await context.newPage());
  trial.browser = `chromium ${context.browser()?.version() ?? ''}`;
  await test.step('open the start page', async () => {
    await unlessAborted(recorder.watch(page), browser.gone);
    await page.goto(start.startUrl);
    await recorder.begin(page);
  });

  const onSettled = (): void => void trial.seal();
  const { ending, timeline, usage } = await test.step('the agent works', () =>
    runOutside({ ...currentSettings(), launch }, browser, recorder, {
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
  const events = await recorder.finish(trial.wouldPass(ending) ? undefined : FILES.screenshot);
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
