import { setTimeout as pause } from 'node:timers/promises';
import type { CDPSession, Frame, Request } from '@playwright/test';
import { mayWrite } from '../browser/network/request-failures.ts';
import { unlessAborted } from '../util/unless-aborted.ts';
import { watchActivity, type Stillness } from './activity.ts';
import type { Tabs } from './tabs.ts';

/** An action returns after this long, even if its page has not settled. */
const SETTLE_CAP_MS = 8000;
const FRAME_CAP_MS = 2500;
const MOST_ROUNDS = 12;
const ROUNDS_PICTURED = 2;
const POLL_MS = 4;

const UNTIL_STILL = `(${watchActivity.toString()})()()`;

function addressOf(request: Request): string {
  return request.url().replace(/[?#].*/, '');
}

export interface Settled {
  /** The frame in which one of the browser's own pickers is open. */
  picker?: Frame;
  /** Begun during the wait, and given only if the page has not changed since. */
  picture?: Promise<Buffer>;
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

  /** A screenshot takes several frames, so `capture` starts one with the wait's first. */
  async end(capture?: (session: CDPSession) => Promise<Buffer>): Promise<Settled> {
    const tabs = this.#tabs;
    const deadline = Date.now() + SETTLE_CAP_MS;
    for (let round = 0; round < MOST_ROUNDS && !tabs.dialog; round += 1) {
      while (this.#isLoading() && !tabs.dialog && Date.now() < deadline) await pause(POLL_MS);
      if (Date.now() >= deadline) break;
      const [page, before] = [tabs.page, tabs.traffic.counts()];
      // A frame without an address has no document to ask.
      const frames = page.frames().filter((frame) => frame.url() !== '');
      let picture: Promise<Buffer> | undefined;
      const states = await tabs.unlessDialog(async () => {
        const session = await tabs.session().catch(() => undefined);
        const waits = frames.map((frame) => untilStill(frame, session));
        if (session && frames.length === 1 && round < ROUNDS_PICTURED) picture = capture?.(session);
        picture?.catch(() => undefined);
        return Promise.all(waits);
      });
      const isQuiet = !this.#isLoading() && tabs.traffic.since(before).replies === 0;
      if (isQuiet && page === tabs.page && states?.every(Boolean)) {
        const picker = frames.find((_, at) => states[at]?.picker);
        return { picker, picture: states[0]?.atOnce ? picture : undefined };
      }
    }
    if (Date.now() < deadline) return {};
    for (const request of this.#awaited())
      if (!mayWrite(request) && !request.isNavigationRequest())
        this.#endless.add(addressOf(request));
    return {};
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

/** On the session that takes the screenshots, so that the page is watched before it is pictured. */
async function askTopFrame(session: CDPSession): Promise<Stillness | undefined> {
  const call = { expression: UNTIL_STILL, awaitPromise: true, returnByValue: true };
  return (await session.send('Runtime.evaluate', call)).result.value as Stillness | undefined;
}

/** Undefined where the document went away meanwhile, or does not answer. */
function untilStill(frame: Frame, session?: CDPSession): Promise<Stillness | undefined> {
  const still =
    session && !frame.parentFrame() ? askTopFrame(session) : frame.evaluate<Stillness>(UNTIL_STILL);
  return unlessAborted(still, AbortSignal.timeout(FRAME_CAP_MS)).catch(() => undefined);
}
