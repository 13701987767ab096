import { setTimeout as pause } from 'node:timers/promises';
import type { Dialog, Download, Frame, Page, Request } from '@playwright/test';
import { AttemptFailure } from './failure.ts';
import { reasonOf } from '../../util/errors.ts';
import {
  toObservation,
  type Observation,
  type SnapshotNode,
} from '../../browser/page/observation.ts';
import type { DialogReply } from '../../steps/step.ts';
import { Traffic } from '../../browser/network/traffic.ts';

export interface Patience {
  /** The longest that any one wait may take. */
  timeoutMs: number;
  /** A wait also ends once the page and its requests have been still for this long. */
  quietMs: number;
}

const OBSERVATIONS_KEPT = 32;
const LONGEST_POLL_MS = 100;

/** The tabs that the loop works in, and what has happened in them. */
export class Browsing {
  readonly traffic: Traffic;
  readonly patience: Patience;
  readonly downloads: Download[] = [];
  /** The messages of native dialogs, in order. */
  readonly dialogs: string[] = [];
  /** Earlier looks at the page, oldest first. */
  readonly history: Observation[] = [];
  #page: Page;
  #replies: DialogReply[] = [];
  #epoch = 0;
  #loadedEpoch = -1;
  #look: AbortController | undefined;
  readonly #signal: AbortSignal | undefined;

  constructor(page: Page, patience: Patience, signal?: AbortSignal) {
    this.#page = page;
    this.patience = patience;
    this.#signal = signal;
    this.traffic = new Traffic(page.context());
    page
      .context()
      .on('dialog', this.#answer)
      .on('page', this.#watch)
      .on('requestfailed', this.#failed);
    this.tabs.forEach(this.#watch);
  }

  get tabs(): Page[] {
    return this.#page.context().pages();
  }

  /** The tab in use. When it closes, the newest one that is left takes over. */
  get page(): Page {
    const heir = this.#page.isClosed() && this.tabs.at(-1);
    if (heir) this.switchTo(heir);
    return this.#page;
  }

  switchTo(page: Page): void {
    this.#page = page;
    this.#epoch += 1;
  }

  expectDialogs(replies: DialogReply | DialogReply[] = []): void {
    this.#replies = [replies].flat();
  }

  async observe(): Promise<Observation> {
    const deadline = Date.now() + this.patience.timeoutMs;
    for (;;) {
      this.#signal?.throwIfAborted();
      const { page } = this;
      const epoch = this.#epoch;
      const overdue = Date.now() > deadline;
      const look = new AbortController();
      this.#look = overdue ? undefined : look;
      try {
        const snapshot = await this.#snapshot(page, epoch, look.signal);
        if (epoch === this.#epoch || overdue) return this.#remember(page, epoch, snapshot);
      } catch (error) {
        // A look that a navigation or a closing tab cut short is taken again.
        const moved = look.signal.aborted || this.page !== page || this.traffic.busy;
        if (!moved || overdue || this.page.isClosed()) {
          throw new AttemptFailure('unreadable', `the page cannot be read: ${reasonOf(error)}`);
        }
      }
    }
  }

  /** Refs resolve against the latest look only, and only until the page navigates. */
  isLatest(seen: Observation): boolean {
    return seen === this.history.at(-1) && seen.epoch === this.#epoch && !this.#page.isClosed();
  }

  /** Looks until `find` gives something, the page falls still, or time runs out. */
  async until<Found>(
    find: (seen: Observation) => Found | undefined | Promise<Found | undefined>,
    quietMs = this.patience.quietMs,
  ): Promise<Found | undefined> {
    const began = Date.now();
    let stirred = began;
    let previous: Observation | undefined;
    for (let poll = 5; ; poll = Math.min(poll * 2, LONGEST_POLL_MS)) {
      // Taken before the look, so that a stalled machine cannot pass for a still page.
      const now = Date.now();
      const busy = this.traffic.busy;
      const seen = await this.observe();
      const found = await find(seen);
      if (found !== undefined) return found;
      if (busy || seen.fingerprint !== previous?.fingerprint) stirred = Date.now();
      if (now - stirred >= quietMs || now - began >= this.patience.timeoutMs) return undefined;
      previous = seen;
      await pause(poll);
    }
  }

  async pause(milliseconds: number): Promise<void> {
    await pause(milliseconds, undefined, { signal: this.#signal });
  }

  dispose(): void {
    this.traffic.dispose();
    this.#page
      .context()
      .off('dialog', this.#answer)
      .off('page', this.#watch)
      .off('requestfailed', this.#failed);
    for (const tab of this.tabs) {
      tab
        .off('download', this.#keep)
        .off('framenavigated', this.#navigated)
        .off('close', this.#closed);
    }
  }

  async #snapshot(page: Page, epoch: number, signal: AbortSignal): Promise<SnapshotNode[]> {
    const timeout = this.patience.timeoutMs;
    if (this.traffic.brokeOff(page.mainFrame())) return [];
    if (this.#loadedEpoch !== epoch) {
      // A page that never finishes loading is used as it is.
      await page.waitForLoadState('load', { timeout, signal }).catch(() => undefined);
      signal.throwIfAborted();
      this.#loadedEpoch = epoch;
    }
    return (await page.ariaSnapshotJSON({
      mode: 'ai',
      boxes: true,
      timeout,
      signal,
    })) as SnapshotNode[];
  }

  #remember(page: Page, epoch: number, snapshot: SnapshotNode[]): Observation {
    const seen = toObservation(page.url(), epoch, snapshot);
    if (this.history.at(-1)?.fingerprint === seen.fingerprint) this.history.pop();
    this.history.push(seen);
    // The oldest look stays, so that a restless page cannot push out how it first was.
    if (this.history.length > OBSERVATIONS_KEPT) {
      const first = this.history.findIndex((earlier) => earlier.epoch === epoch);
      this.history.splice(first === 0 ? 1 : 0, 1);
    }
    return seen;
  }

  readonly #watch = (page: Page): void => {
    page.on('download', this.#keep).on('framenavigated', this.#navigated).on('close', this.#closed);
  };

  readonly #navigated = (frame: Frame): void => {
    if (frame === this.#page.mainFrame()) this.#epoch += 1;
    // Playwright would sit out a full second before trying an interrupted snapshot again.
    if (frame.page() === this.#page) this.#look?.abort();
  };

  readonly #failed = (request: Request): void => {
    if (request.isNavigationRequest()) this.#look?.abort();
  };

  readonly #closed = (page: Page): void => {
    if (page === this.#page) this.#look?.abort();
  };

  readonly #keep = (download: Download): void => {
    this.downloads.push(download);
  };

  readonly #answer = (dialog: Dialog): void => {
    this.dialogs.push(dialog.message());
    const reply = this.#replies.shift();
    // The caller's own listener may have answered first.
    (reply?.accept ? dialog.accept(reply.text) : dialog.dismiss()).catch(() => undefined);
  };
}
