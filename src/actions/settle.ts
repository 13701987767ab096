import { setTimeout as pause } from 'node:timers/promises';
import type { Frame, Request } from '@playwright/test';
import { mayWrite } from '../browser/network/request-failures.ts';
import { unlessAborted } from '../util/unless-aborted.ts';
import { watchActivity, type UntilStill } from './activity.ts';
import type { Tabs } from './tabs.ts';

/** An action returns after this long, even if its page has not settled. */
const SETTLE_CAP_MS = 8000;
const FRAME_CAP_MS = 2500;
const MOST_ROUNDS = 12;
const POLL_MS = 4;

const UNTIL_STILL = `(${watchActivity.toString()})()()`;

function addressOf(request: Request): string {
  return request.url().replace(/[?#].*/, '');
}

/** Waits for what an action sets off: requests, loads, new tabs, downloads, short timers and motion. */
export class Settling {
  readonly #tabs: Tabs;
  /** Addresses that were left unanswered for a whole wait, as a long poll is. */
  readonly #endless = new Set<string>();
  #earlier = new Set<Request>();

  constructor(tabs: Tabs) {
    this.#tabs = tabs;
  }

  /** Call it before the action. */
  begin(): void {
    this.#earlier = new Set(this.#tabs.traffic.pending);
    this.#tabs.announcements.clear();
  }

  /** Gives the frame in which one of the browser's own pickers is open, if there is one. */
  async end(): Promise<Frame | undefined> {
    const tabs = this.#tabs;
    const deadline = Date.now() + SETTLE_CAP_MS;
    for (let round = 0; round < MOST_ROUNDS && !tabs.dialog; round += 1) {
      while (this.#isLoading() && !tabs.dialog && Date.now() < deadline) await pause(POLL_MS);
      if (Date.now() >= deadline) break;
      const [page, before] = [tabs.page, tabs.traffic.counts()];
      // A frame without an address has no document to ask.
      const frames = page.frames().filter((frame) => frame.url() !== '');
      const states = await tabs.unlessDialog(() => Promise.all(frames.map(untilStill)));
      const isQuiet = !this.#isLoading() && tabs.traffic.since(before).replies === 0;
      if (isQuiet && page === tabs.page && states?.every(Boolean))
        return frames.find((_, at) => states[at]?.picker);
    }
    if (Date.now() < deadline) return undefined;
    for (const request of this.#awaited())
      if (!mayWrite(request) && !request.isNavigationRequest())
        this.#endless.add(addressOf(request));
    return undefined;
  }

  #awaited(): Request[] {
    return this.#tabs.traffic.pending.filter(
      (request) => !this.#earlier.has(request) && !this.#endless.has(addressOf(request)),
    );
  }

  #isLoading(): boolean {
    const { announcements, downloads } = this.#tabs;
    return announcements.areOpen || downloads.areRunning || this.#awaited().length > 0;
  }
}

/** Undefined where the document went away meanwhile, or does not answer. */
function untilStill(frame: Frame): Promise<Awaited<ReturnType<UntilStill>> | undefined> {
  const still = frame.evaluate<{ picker: boolean }>(UNTIL_STILL);
  return unlessAborted(still, AbortSignal.timeout(FRAME_CAP_MS)).catch(() => undefined);
}
