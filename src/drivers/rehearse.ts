import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { serveTask, type ServeOptions } from '../../fixtures-server/serve-task.ts';
import type { StepReporter, RunAgent } from '../agent/contract.ts';
import type { StepResult } from '../agent/loop/loop.ts';
import { Traffic } from '../browser/network/traffic.ts';
import { messageOf } from '../util/errors.ts';
import { judge } from '../oracle/judge.ts';
import type { TrialRecord } from '../oracle/record.ts';
import type { CheckResult } from '../oracle/check-result.ts';
import type { Outcome } from '../results/format.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { drain } from '../browser/network/drain.ts';
import { outcomeOf, type Ending } from '../trial/verdict.ts';
import { takeTurn } from './scripted/scripted-driver.ts';

export interface RehearsalOptions extends ServeOptions {
  recovery?: boolean;
  limitMs?: number;
}

export interface Rehearsal {
  outcome: Outcome;
  ending: Ending;
  record: TrialRecord;
  checks: CheckResult[];
  steps: readonly StepResult[];
}

/** Writes the files that an agent gets, and gives their paths. */
export function handOverFiles({ files }: TaskInstance, folder: () => string): string[] {
  return Object.entries(files).map(([name, content]) => {
    const file = path.join(folder(), name);
    writeFileSync(file, content);
    return file;
  });
}

export function serverFailed(error: unknown): Ending {
  return { how: 'error', reason: `The fixture server failed: ${messageOf(error)}` };
}

/** Plays a scripted agent on a server and in a context of its own, as a trial that no run stores. */
export async function rehearse(
  browser: Browser,
  task: TaskInstance,
  run: RunAgent,
  { recovery = true, limitMs = 120_000, ...serving }: RehearsalOptions = {},
): Promise<Rehearsal> {
  const undo: (() => unknown)[] = [];
  try {
    const server = await serveTask(task, serving);
    undo.push(() => server.close());
    const folder = mkdtempSync(path.join(os.tmpdir(), 'work-'));
    undo.push(() => rmSync(folder, { recursive: true, force: true }));
    const context = await browser.newContext();
    undo.push(() => context.close().catch(() => undefined));

    const traffic = new Traffic(context);
    const page = await context.newPage();
    const { startUrl } = server;
    await page.goto(startUrl);
    let steps: Rehearsal['steps'] = [];
    const reporter: StepReporter = {
      action: (_title, body) => body(),
      timeline: (all) => (steps = all),
    };
    const files = handOverFiles(task, () => folder);
    const input = { goal: task.goal, startUrl, page, files, recovery };
    const agentEnding = await takeTurn(run, input, reporter, limitMs);
    await drain(context, traffic);

    const record = server.seal();
    const [ourFault] = server.errors();
    const ending = ourFault === undefined ? agentEnding : serverFailed(ourFault);
    const checks = judge(task.checks, record);
    return { outcome: outcomeOf(checks, ending), ending, record, checks, steps };
  } finally {
    for (const step of undo.toReversed()) await step();
  }
}
