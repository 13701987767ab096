import { setTimeout as pause } from 'node:timers/promises';
import type { BrowserContext } from '@playwright/test';
import type { Traffic } from './traffic.ts';
import { unlessAborted } from '../../util/unless-aborted.ts';

/** The record is sealed at most this long after the agent has ended. */
export const DRAIN_CAP_MS = 5000;

const POLL_MS = 10;

/** A click returns before its request is made; a turn of each page's task queue lets it out. */
async function letPagesAct(context: BrowserContext): Promise<void> {
  const frames = context.pages().flatMap((page) => page.frames());
  await Promise.allSettled(
    frames.map((frame) => frame.evaluate(() => new Promise((turned) => setTimeout(turned)))),
  );
}

/** Waits until our browser's pending requests have finished, streams aside, or the cap is reached. */
export async function drain(context: BrowserContext, traffic: Traffic): Promise<void> {
  const cap = AbortSignal.timeout(DRAIN_CAP_MS);
  // A reply may lead to another request, so go on until a turn of the pages has made none.
  for (let settled = false; !settled && !cap.aborted;) {
    const before = traffic.counts();
    await unlessAborted(letPagesAct(context), cap).catch(() => undefined);
    settled = !traffic.busy && traffic.since(before).replies === 0;
    if (!settled) await pause(POLL_MS);
  }
}
