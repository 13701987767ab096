import { test, type Page } from '@playwright/test';
import type { Narrator, RunAgent } from '../agent/contract.ts';
import { Traffic } from '../agent/loop/traffic.ts';
import { messageOf } from '../errors.ts';
import { timeIsUp } from './agent-ending.ts';
import { drain } from './drain.ts';
import type { Ending } from './outcome.ts';
import type { TrialRun } from './trial-run.ts';

export interface Turn {
  trial: TrialRun;
  recovery: boolean;
  /** The agent's time. 0 means no limit, as under `--debug`. */
  limitMs: number;
  /** Aborted when the test is stopped from outside, as by Ctrl-C. */
  interrupted: AbortSignal;
}

/** Gives a scripted agent its turn in the worker's own browser. */
export async function playScripted(
  run: RunAgent,
  page: Page,
  { trial, recovery, limitMs }: Turn,
): Promise<Ending> {
  const context = page.context();
  const { startUrl, files } = await trial.open();
  const traffic = new Traffic(context);
  trial.browser = `chromium ${context.browser()?.version() ?? ''}`;
  await test.step('open the start page', () => page.goto(startUrl));

  const narrator: Narrator = {
    action: (title, body) => test.step(title, body),
    timeline: (steps) => (trial.steps = steps),
  };
  const clock = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<Ending>((end) => {
    if (limitMs === 0) return;
    timer = setTimeout(() => {
      end(timeIsUp(limitMs));
      clock.abort();
    }, limitMs);
  });
  let browserCrashed = false;
  page.on('crash', () => (browserCrashed = true));

  const input = { goal: trial.task.goal, startUrl, page, files, recovery, signal: clock.signal };
  const ending = await Promise.race([
    run(input, narrator).then(
      (report): Ending => ({ how: 'finished', report }),
      (error: unknown): Ending => ({ how: 'crashed', reason: messageOf(error) }),
    ),
    timeUp,
  ]);
  clearTimeout(timer);

  // Scripted agents never close the browser, so losing it is our fault and not theirs.
  if ((browserCrashed as boolean) || !context.browser()?.isConnected()) {
    return { how: 'error', reason: 'The browser was lost during the trial.' };
  }
  await drain(context, traffic);
  traffic.dispose();
  return ending;
}
