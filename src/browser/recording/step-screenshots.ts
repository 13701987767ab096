import path from 'node:path';
import type { BrowserContext, CDPSession, Page } from '@playwright/test';
import type { TrajectoryEvent } from '../../results/format.ts';
import { takeScreenshot, SCREENSHOTS } from './screenshot.ts';

/** A picture of the newest tab after each step of a scripted agent. */
export class StepScreenshots {
  readonly events: TrajectoryEvent[] = [];
  readonly #context: BrowserContext;
  readonly #folder: string;
  readonly #sessions = new WeakMap<Page, CDPSession>();

  constructor(context: BrowserContext, folder: string) {
    this.#context = context;
    this.#folder = folder;
  }

  async take(text: string): Promise<void> {
    const page = this.#context.pages().at(-1);
    const event: TrajectoryEvent = { at: Date.now(), kind: 'step', text, url: page?.url() };
    const name = `screen-${this.events.push(event)}.${SCREENSHOTS.quick.extension}`;
    if (!page) return;
    const session =
      this.#sessions.get(page) ?? (await this.#context.newCDPSession(page).catch(() => undefined));
    if (!session) return;
    this.#sessions.set(page, session);
    if (await takeScreenshot(session, path.join(this.#folder, name), 'quick'))
      event.screenshot = name;
  }
}
