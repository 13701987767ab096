import { test, type Page } from '@playwright/test';
import type { StepReporter, RunAgent } from '../agent/contract.ts';
import { Traffic } from '../browser/network/traffic.ts';
import { drain } from '../browser/network/drain.ts';
import type { Ending } from '../trial/verdict.ts';
import { StepPictures } from '../browser/recording/step-screenshots.ts';
import { takeTurn } from './scripted/scripted-driver.ts';
import type { TrialRun } from '../trial/session.ts';

export interface Turn {
  trial: TrialRun;
  recovery: boolean;
  screenshots: boolean;
  /** The agent's time. 0 means no limit, as under `--debug`. */
  limitMs: number;
  /** Aborted when the test is stopped from outside, as by Ctrl-C. */
  interrupted: AbortSignal;
}

/** Gives a scripted agent its turn in the worker's own browser. */
export async function playScripted(
  run: RunAgent,
  page: Page,
  { trial, recovery, screenshots, limitMs }: Turn,
): Promise<Ending> {
  const context = page.context();
  const { startUrl, files } = await trial.open();
  const traffic = new Traffic(context);
  trial.browser = `chromium ${context.browser()?.version() ?? ''}`;
  await test.step('open the start page', () => page.goto(startUrl));

  const pictures = screenshots ? new StepPictures(context, trial.folder) : undefined;
  trial.events = pictures?.events;
  const reporter: StepReporter = {
    action: (title, body) => test.step(title, () => body().finally(() => pictures?.take(title))),
    timeline: (steps) => (trial.steps = steps),
  };
  const input = { goal: trial.task.goal, startUrl, page, files, recovery };
  const ending = await takeTurn(run, input, reporter, limitMs);
  await drain(context, traffic);
  traffic.dispose();
  return ending;
}
