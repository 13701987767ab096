import type { Browser } from '@playwright/test';
import type { RunAgent } from '../../agent/contract.ts';
import { inSharedBrowser } from '../../browser/launch.ts';
import type { TrialRecord } from '../../oracle/record.ts';
import type { LoopStep } from '../../results/format.ts';
import type { TaskInstance } from '../../task/instantiate.ts';
import { Session, type SessionOptions } from '../../trial/session.ts';
import type { Verdict } from '../../trial/verdict.ts';
import { playTurn } from '../play-turn.ts';
import { scriptedDriver } from './scripted-driver.ts';

export interface ScriptedOptions extends SessionOptions {
  recovery?: boolean;
  limitMs?: number;
}

export interface ScriptedTrial extends Verdict {
  record: TrialRecord;
  steps: readonly LoopStep[];
}

/** Plays a built-in agent in a fresh context, as a trial that belongs to no run. */
export async function playScripted(
  browser: Browser,
  task: TaskInstance,
  run: RunAgent,
  { recovery = true, limitMs = 120_000, ...options }: ScriptedOptions = {},
): Promise<ScriptedTrial> {
  const context = await browser.newContext();
  const session = new Session(task, options);
  try {
    const rules = { recovery, limitMs };
    const verdict = await playTurn(session, scriptedDriver(run), inSharedBrowser(context), rules);
    return { ...verdict, record: session.record ?? [], steps: session.trajectory.steps ?? [] };
  } finally {
    await context.close().catch(() => undefined);
    await session.close();
  }
}
