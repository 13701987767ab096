import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { BrowserContext, CDPSession, Dialog, Page } from '@playwright/test';
import type { TrajectoryEvent } from '../results/format.ts';
import { unlessAborted } from '../unless-aborted.ts';

const MOST_EVENTS = 1000;
const MOST_SCREENSHOTS = 40;
const SCREENSHOT_LIMIT_MS = 2000;
const WORLD = 'onlooker';

/** Runs in a world of its own in each frame, where neither the page nor the agent sees it. */
function reportActions(binding: string): void {
  const report = (window as unknown as Record<string, (text: string) => void>)[binding];
  const describe = (element: HTMLInputElement): string => {
    const words = element.ariaLabel ?? element.labels?.[0]?.innerText ?? element.innerText;
    return `${element.localName} ${JSON.stringify((words || element.name || '').trim().slice(0, 60))}`;
  };
  const on = (
    type: string,
    tell: (event: Event, path: HTMLInputElement[]) => string | false,
  ): void => {
    const listener = (event: Event): void => {
      const text = tell(
        event,
        event.composedPath().filter((part) => part instanceof Element) as HTMLInputElement[],
      );
      if (text) report?.(text);
    };
    addEventListener(type, listener, true);
  };
  on('click', (_event, path) => {
    const element =
      path.find((part) => part.matches('a, button, input, select, summary, [role]')) ?? path[0];
    return element !== undefined && `click ${describe(element)}`;
  });
  on('input', (_event, [field]) => {
    if (!field || field.matches('[type=checkbox], [type=radio]')) return false;
    const value = field.type === 'password' ? '•••' : (field.value ?? field.innerText);
    return `enter into ${describe(field)}\n${JSON.stringify(value.slice(0, 200))}`;
  });
  on('keydown', (event) => {
    const { key } = event as KeyboardEvent;
    return ['Enter', 'Escape'].includes(key) && `press ${key}`;
  });
}

/** Watches the browser of an agent that we do not drive, and changes nothing in it. */
export class Onlooker {
  readonly events: TrajectoryEvent[] = [];
  readonly #context: BrowserContext;
  readonly #folder: string;
  readonly #sessions = new Map<Page, CDPSession>();
  readonly #dialogs: Dialog[] = [];
  #typing: { field: string; event: TrajectoryEvent } | undefined;
  #camera: Promise<void> = Promise.resolve();
  #wanted: { page: Page; event: TrajectoryEvent } | undefined;
  #screenshots = 0;

  constructor(context: BrowserContext, folder: string) {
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
    page.on('framenavigated', (frame) => {
      if (frame === page.mainFrame()) visit = this.#note('navigation', page.url());
    });
    page.on('load', () => visit && this.#photograph(page, visit));

    const session = await this.#context.newCDPSession(page);
    this.#sessions.set(page, session);
    session.on(
      'Runtime.bindingCalled',
      ({ name, payload }) => name === WORLD && this.#acted(page, payload),
    );
    const source = `(${reportActions.toString()})('${WORLD}')`;
    await Promise.all([
      session.send('Page.enable'),
      session.send('Runtime.enable'),
      session.send('Runtime.addBinding', { name: WORLD, executionContextName: WORLD }),
      session.send('Page.addScriptToEvaluateOnNewDocument', {
        source,
        worldName: WORLD,
        runImmediately: true,
      }),
    ]);
    if (visit) this.#photograph(page, visit);
  }

  /** A dialog that the agent left open would block every look at its page. */
  async dismissDialogs(): Promise<void> {
    await Promise.allSettled(this.#dialogs.map((dialog) => dialog.dismiss()));
  }

  /** Takes the last picture, and gives all that was seen. */
  async finish(): Promise<TrajectoryEvent[]> {
    const end: TrajectoryEvent = { at: Date.now(), kind: 'end', text: 'the agent has ended' };
    const page = this.#context.pages().at(-1);
    if (page) this.#photograph(page, end);
    await this.#camera;
    return [...this.events, end];
  }

  #note(kind: TrajectoryEvent['kind'], text: string): TrajectoryEvent {
    const event = { at: Date.now(), kind, text: text.slice(0, 500) };
    if (this.events.length < MOST_EVENTS) this.events.push(event);
    return event;
  }

  #acted(page: Page, payload: string): void {
    const [field = '', value] = payload.split('\n');
    // Typing key by key is one action.
    const goesOn =
      value !== undefined &&
      this.#typing?.field === field &&
      this.#typing.event === this.events.at(-1);
    const event = goesOn && this.#typing ? this.#typing.event : this.#note('action', field);
    if (value === undefined) return;
    event.text = `${field}: ${value}`;
    this.#typing = { field, event };
    this.#photograph(page, event);
  }

  /** One picture at a time. Of those that pile up meanwhile, only the latest is taken. */
  #photograph(page: Page, event: TrajectoryEvent): void {
    if (this.#screenshots >= MOST_SCREENSHOTS && event.kind !== 'end') return;
    this.#wanted = { page, event };
    this.#camera = this.#camera.then(async () => {
      const wanted = this.#wanted;
      this.#wanted = undefined;
      const session = wanted && this.#sessions.get(wanted.page);
      if (!wanted || !session) return;
      // Playwright's own screenshot would put a style sheet into the agent's page.
      const taking = session.send('Page.captureScreenshot', {
        format: 'jpeg',
        quality: 60,
        optimizeForSpeed: true,
      });
      try {
        const { data } = await unlessAborted(taking, AbortSignal.timeout(SCREENSHOT_LIMIT_MS));
        const name = wanted.event.screenshot ?? `screen-${(this.#screenshots += 1)}.jpg`;
        writeFileSync(path.join(this.#folder, name), data, 'base64');
        wanted.event.screenshot = name;
      } catch {
        // The page has moved on or hangs. The trajectory does without this picture.
      }
    });
  }
}
