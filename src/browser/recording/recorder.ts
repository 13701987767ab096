import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { BrowserContext, CDPSession, Dialog, Page } from '@playwright/test';
import { frameOf } from '../network/request-failures.ts';
import type { TrajectoryEvent } from '../../results/format.ts';
import { takeScreenshot, SCREENSHOTS } from './screenshot.ts';
import { Marks } from './marks.ts';
import { watchActions, type Action, type Report } from './report-actions.ts';
import { cut } from '../../util/plain-text.ts';

const MOST_EVENTS = 2000;
/** What a click brings up on the same page is usually there by then. */
const SETTLE_MS = 500;
const START_PICTURE_MS = 100;

export interface RecorderOptions {
  /** For a trajectory that an evaluator will read: a PNG after every action, and more of them. */
  thorough?: boolean;
}

function describe({ type, target, value }: Action): string {
  if (target !== undefined && value !== undefined)
    return `enter into ${target}: ${JSON.stringify(cut(value, 0, 200))}`;
  return `${type} ${target ?? value ?? ''}`;
}

/** Records what an external agent does in its browser, and changes nothing in it. */
export class TrajectoryRecorder {
  readonly events: TrajectoryEvent[] = [];
  readonly #context: BrowserContext;
  readonly #folder: string;
  readonly #sessions = new Map<Page, CDPSession>();
  readonly #dialogs: Dialog[] = [];
  readonly #thorough: boolean;
  readonly #marks = new Marks();
  #settling: NodeJS.Timeout | undefined;
  #begun = false;
  /** The tab in which something last happened. */
  #inUse: Page | undefined;
  #queue: Promise<void> = Promise.resolve();
  #wanted: { page: Page; event: Partial<TrajectoryEvent>; name?: string } | undefined;
  #screenshots = 0;

  constructor(context: BrowserContext, folder: string, { thorough = false }: RecorderOptions = {}) {
    this.#thorough = thorough;
    this.#context = context;
    this.#folder = folder;
    // Without a listener, Playwright would dismiss each dialog before the agent could answer it.
    context.on('dialog', (dialog) => {
      this.#dialogs.push(dialog);
      this.#note('dialog', `${dialog.type()}: ${dialog.message()}`);
    });
    context.on('page', (page) => void this.watch(page).catch(() => undefined));
  }

  async watch(page: Page): Promise<void> {
    let visit =
      page.url() === 'about:blank' ? undefined : this.#note('navigation', `new tab: ${page.url()}`);
    // A load that the page has not asked for is the agent's own: an address, Back or Reload.
    let [loading, askedFor, from] = [false, false, page.url()];
    page.on('request', (request) => {
      loading ||= request.isNavigationRequest() && frameOf(request) === page.mainFrame();
    });
    page.on('framenavigated', (frame) => {
      if (frame !== page.mainFrame()) return;
      this.#marks.moved();
      const action =
        this.#begun && loading && !askedFor ? { type: 'navigate', value: page.url() } : undefined;
      visit = this.#note('navigation', page.url(), { url: action ? from : page.url(), action });
      [loading, askedFor, from] = [false, false, page.url()];
    });
    page.on('load', () => {
      if (visit && (this.#begun || this.#thorough)) this.#queueScreenshot(page, visit);
    });

    const session = await this.#context.newCDPSession(page);
    this.#sessions.set(page, session);
    const { id: mainFrameId } = (await session.send('Page.getFrameTree')).frameTree.frame;
    session.on('Page.frameRequestedNavigation', ({ frameId, disposition }) => {
      askedFor ||= disposition === 'currentTab' && frameId === mainFrameId;
    });
    await watchActions(session, (report) => this.#heard(page, report));
    if (visit) this.#queueScreenshot(page, visit);
  }

  /** From here on, what happens is the agent's doing. */
  async begin(page: Page): Promise<void> {
    if (this.#thorough) {
      await this.#queue;
      this.#queueScreenshot(
        page,
        this.#note('navigation', `start: ${page.url()}`, { url: page.url() }),
      );
      await this.#queue;
    } else {
      // Not at once, where it would compete with the agent's own start.
      const start = this.events.at(-1);
      void pause(START_PICTURE_MS, undefined, { ref: false }).then(() => {
        if (start && this.#begun && this.events.at(-1) === start)
          this.#queueScreenshot(page, start);
      });
    }
    this.#begun = true;
  }

  /** A dialog that the agent left open would block every look at its page. */
  async dismissDialogs(): Promise<void> {
    await Promise.allSettled(this.#dialogs.map((dialog) => dialog.dismiss()));
  }

  /** Takes the last picture, under this name if one is given, and gives all that was seen. */
  async finish(name?: string): Promise<TrajectoryEvent[]> {
    const page = this.#inUse?.isClosed() === false ? this.#inUse : this.#context.pages().at(-1);
    const end: TrajectoryEvent = {
      at: Date.now(),
      kind: 'end',
      text: 'the agent has ended',
      url: page?.url(),
    };
    this.#begun = false;
    if (page) this.#queueScreenshot(page, end, name);
    await this.#queue;
    return [...this.events, end];
  }

  #note(
    kind: TrajectoryEvent['kind'],
    text: string,
    more: Partial<TrajectoryEvent> = {},
  ): TrajectoryEvent {
    const event = { at: Date.now(), kind, text: cut(text, 0, 500), ...more };
    if (this.events.length < MOST_EVENTS) this.events.push(event);
    return event;
  }

  #heard(page: Page, { action, box }: Report): void {
    if (action) return this.#acted(page, action, box);
    if (page !== this.#inUse) return;
    this.#marks.moved();
    // This picture belongs to no event. The next target is marked on it.
    if (!this.#thorough) this.#onceSettled(() => this.#queueScreenshot(page, {}));
  }

  #onceSettled(work: () => void): void {
    const latest = this.events.at(-1);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      if (this.#begun && this.events.at(-1) === latest) work();
    }, SETTLE_MS).unref();
  }

  #use(page: Page): void {
    if (page !== this.#inUse) this.#marks.moved();
    this.#inUse = page;
  }

  #acted(page: Page, action: Action, box: Report['box']): void {
    const latest = this.events.at(-1);
    this.#use(page);
    // Typing key by key is one action.
    const goesOn =
      action.type === 'fill' &&
      latest?.action?.type === 'fill' &&
      latest.action.target === action.target;
    const event = Object.assign(goesOn ? latest : this.#note('action', '', { url: page.url() }), {
      text: describe(action),
      action,
    });
    if (box && !event.mark) this.#marks.mark(event, box);
    if (this.#thorough || ['fill', 'select'].includes(action.type))
      this.#queueScreenshot(page, event);
    else if (box && !event.mark) this.#queueScreenshot(page, {});
    this.#onceSettled(() => this.#queueScreenshot(page, event));
  }

  /** One picture at a time. Of those that pile up meanwhile, only the latest is taken. */
  #queueScreenshot(page: Page, event: Partial<TrajectoryEvent>, ownName?: string): void {
    const kind = this.#thorough ? 'thorough' : 'quick';
    const { most, extension } = SCREENSHOTS[kind];
    this.#use(page);
    if (this.#screenshots >= most && event.kind !== 'end') return;
    this.#wanted = { page, event, name: ownName ?? event.screenshot };
    this.#queue = this.#queue.then(async () => {
      const wanted = this.#wanted;
      this.#wanted = undefined;
      const session = wanted && this.#sessions.get(wanted.page);
      if (!wanted || !session) return;
      const name = wanted.name ?? `screen-${(this.#screenshots += 1)}.${extension}`;
      const take = (): Promise<boolean> =>
        takeScreenshot(session, path.join(this.#folder, name), kind);
      if (await this.#marks.picture(name, take)) wanted.event.screenshot = name;
    });
  }
}
