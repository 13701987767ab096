import { test, type Page } from '@playwright/test';
import type { Narrator, RunAgent } from '../agent/contract.ts';
import { Traffic } from '../agent/loop/traffic.ts';
import { drain } from './drain.ts';
import type { Ending } from './outcome.ts';
import { StepPictures } from './step-pictures.ts';
import { takeTurn } from './take-turn.ts';
import type { TrialRun } from './trial-run.ts';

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
  const narrator: Narrator = {
    action: (title, body) => test.step(title, () => body().finally(() => pictures?.take(title))),
    timeline: (steps) => (trial.steps = steps),
  };
  const input = { goal: trial.task.goal, startUrl, page, files, recovery };
  const ending = await takeTurn(run, input, narrator, limitMs);
  await drain(context, traffic);
  traffic.dispose();
  return ending;
}
