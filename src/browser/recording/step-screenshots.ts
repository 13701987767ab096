import path from 'node:path';
import type { BrowserContext, CDPSession, Page } from '@playwright/test';
import type { TrajectoryEvent } from '../../results/format.ts';
import { Marks } from './marks.ts';
import { watchActions } from './report-actions.ts';
import { takeScreenshot, SCREENSHOTS } from './screenshot.ts';

/** A picture of the newest tab after each step of a scripted agent. */
export class StepScreenshots {
  readonly events: TrajectoryEvent[] = [];
  readonly #context: BrowserContext;
  readonly #folder: string;
  readonly #sessions = new WeakMap<Page, CDPSession>();
  readonly #marks = new Marks();
  /** The step that is going on. */
  #step: Pick<TrajectoryEvent, 'mark'> = {};

  constructor(context: BrowserContext, folder: string) {
    this.#context = context;
    this.#folder = folder;
  }

  /** Takes the picture that the first step's target is marked on. The `.jpg` files stay one for each step. */
  async begin(): Promise<void> {
    await this.#picture('start.jpeg');
  }

  async take(text: string): Promise<void> {
    const url = this.#context.pages().at(-1)?.url();
    const event = Object.assign<object, TrajectoryEvent>(this.#step, {
      at: Date.now(),
      kind: 'step',
      text,
      url,
    });
    this.#step = {};
    event.screenshot = await this.#picture(
      `screen-${this.events.push(event)}.${SCREENSHOTS.quick.extension}`,
    );
  }

  async #picture(name: string): Promise<string | undefined> {
    const page = this.#context.pages().at(-1);
    const session =
      page && (this.#sessions.get(page) ?? (await this.#watch(page).catch(() => undefined)));
    if (!session) return undefined;
    const take = (): Promise<boolean> =>
      takeScreenshot(session, path.join(this.#folder, name), 'quick');
    return (await this.#marks.picture(name, take)) ? name : undefined;
  }

  async #watch(page: Page): Promise<CDPSession> {
    const session = await this.#context.newCDPSession(page);
    this.#sessions.set(page, session);
    page.on('framenavigated', (frame) => frame === page.mainFrame() && this.#marks.moved());
    await watchActions(session, ({ action, box }) => {
      if (!action) this.#marks.moved();
      else if (box) this.#marks.mark(this.#step, box);
    });
    return session;
  }
}
