import type { Point } from '../browser/page/hit-test.ts';
import type { Box } from '../browser/page/observation.ts';
import { sharesOf } from '../browser/recording/marks.ts';
import type { Usage } from '../results/report.ts';
import { reasonOf } from '../util/errors.ts';
import { unlessAborted } from '../util/unless-aborted.ts';
import { LONGEST_WAIT_S, namesElement, type Action, type ActionOf, type Place } from './action.ts';
import { Elements } from './elements.ts';
import { amongFiles, check, fillField, select } from './fields.ts';
import { keysOf, press, type } from './keyboard.ts';
import type { Page } from '@playwright/test';
import { isNavigation, navigate, shortcutFor } from './navigation.ts';
import { addressPrompt, pickerPrompt } from './native/prompts.ts';
import { Pointer } from './pointer.ts';
import { Screen } from './screen.ts';
import { captureScreenshot } from './screenshot.ts';
import { Settling } from './settle.ts';
import type { Snapshot } from './snapshot.ts';
import type { Tabs } from './tabs.ts';
import { wait } from './wait.ts';

/** What was done, as a trajectory keeps it. */
export interface ActionRecord {
  /** Milliseconds since 1970. */
  at: number;
  url: string;
  description: string;
  action: { type: string; target?: string; value?: string };
  thought?: string;
  problem?: string;
  usage?: Usage;
  /** Its target in what the agent last saw, in shares of the viewport. */
  box?: Box;
  /** Set where it asks to see more or less than the viewport. */
  isOtherView?: boolean;
}

const LIMIT_MS = (LONGEST_WAIT_S + 5) * 1000;

/** These go to whatever is in front, be it the page or one of the browser's prompts. */
const BY_HAND = [
  'click',
  'hover',
  'mouseDown',
  'mouseUp',
  'drag',
  'scroll',
  'type',
  'press',
  'keyDown',
  'keyUp',
] as const;
type HandAction = ActionOf<(typeof BY_HAND)[number] | 'download'>;

function isByHand(action: Action): action is HandAction {
  return BY_HAND.some((name) => name === action.action) && !namesElement(action);
}

function valueOf(action: Action): string | undefined {
  const { value, text, key, url, files, tab, by, accept, status } = action as Record<
    string,
    unknown
  >;
  const given = value ?? text ?? key ?? url ?? files ?? tab ?? by ?? accept ?? status;
  return typeof given === 'string' ? given : JSON.stringify(given);
}

/** Carries out an outside agent's actions in one browser context: each once, with no recovery. */
export class Controller {
  readonly tabs: Tabs;
  readonly screen: Screen;
  readonly #files: readonly string[];
  readonly #picturesEach: boolean;
  readonly #settling: Settling;
  readonly #pointer = new Pointer();
  /** A snapshot from before the last action. Its boxes may have moved since. */
  #outdated: Snapshot | undefined;

  /** `files` are all that can be uploaded. `picturesEach` says that a screenshot follows each batch at once. */
  constructor(tabs: Tabs, files: readonly string[], { picturesEach = false } = {}) {
    this.#picturesEach = picturesEach;
    this.tabs = tabs;
    this.screen = new Screen(tabs, files);
    this.#files = files;
    this.#settling = new Settling(tabs);
  }

  get pointer(): Point {
    return this.#pointer.at;
  }

  get elements(): Elements {
    return new Elements(this.tabs.page, this.screen.snapshot);
  }

  /** Returns when the page has settled. What went wrong is in the record, and is never thrown. */
  async act(action: Action, isLast = true): Promise<ActionRecord> {
    const parts = {
      type: action.action,
      target: this.elements.describe(action as ActionOf<'fill'>),
      value: valueOf(action),
    };
    const description = [parts.type, parts.target, parts.value && JSON.stringify(parts.value)]
      .filter(Boolean)
      .join(' ');
    const record = {
      at: Date.now(),
      url: this.tabs.page.url(),
      description,
      action: parts,
      thought: action.thought,
      box: this.#boxOf(action as ActionOf<'fill'>),
      isOtherView: action.action === 'observe' && action.zoom !== undefined,
    };
    if (action.action === 'observe' || action.action === 'finish') return record;
    this.#outdated = this.screen.snapshot;
    this.tabs.replies = [action.dialog ?? []].flat();
    try {
      await this.settled(() => this.#route(action), isLast);
      return record;
    } catch (error) {
      const isLate = error instanceof Error && error.name === 'TimeoutError' && !('log' in error);
      return { ...record, problem: isLate ? 'the page does not answer' : reasonOf(error) };
    } finally {
      this.tabs.replies = [];
    }
  }

  /** Stops at the first that fails. */
  async actAll(actions: readonly Action[], signal?: AbortSignal): Promise<ActionRecord[]> {
    const records: ActionRecord[] = [];
    for (const action of actions) {
      if (signal?.aborted || records.at(-1)?.problem !== undefined) break;
      const acting = this.act(action, records.length === actions.length - 1);
      records.push(await (signal ? unlessAborted(acting, signal) : acting));
    }
    return records;
  }

  /** Does some work in the page, and waits for all that it sets off. */
  async settled<Result>(work: () => Promise<Result>, isLast = true): Promise<Result> {
    this.#settling.begin();
    const result = await unlessAborted(work(), AbortSignal.timeout(LIMIT_MS));
    const { picker, picture } = await this.#settling.end(
      isLast && this.#picturesEach
        ? (session) => captureScreenshot(session, this.screen.viewport)
        : undefined,
    );
    this.screen.ahead = picture;
    if (picker) this.screen.open(await pickerPrompt(picker));
    return result;
  }

  /** A dialog that was left open would block the end of the trial. */
  async close(): Promise<void> {
    this.tabs.replies = Array.from({ length: 100 }, () => ({ accept: false }));
    if (this.tabs.dialog) await this.tabs.answer({ accept: false });
    await this.screen.close();
  }

  #boxOf({ ref, x, y }: Place): Box | undefined {
    const { snapshot, viewport } = this.screen;
    const pixel = x === undefined || y === undefined ? undefined : { x, y, width: 0, height: 0 };
    const current = snapshot === this.#outdated ? undefined : snapshot;
    const box = ref === undefined ? pixel : current?.elements.get(ref)?.box;
    return box && sharesOf(box, viewport);
  }

  async #route(action: Action): Promise<unknown> {
    const { tabs, screen } = this;
    const { prompt } = screen;
    if (action.action === 'dialog') return tabs.answer(action);
    if (prompt && isByHand(action)) {
      const { page } = await screen.surface();
      await this.#useHand(action, page, new Elements(page));
      return screen.takeAnswer();
    }
    if (action.action === 'wait') return wait(action, tabs.page);
    if (tabs.dialog) throw new Error('a dialog is open, and must be answered first');
    if (action.action !== 'upload' || namesElement(action) || action.x !== undefined)
      tabs.chooser = undefined;
    screen.open(undefined);
    return tabs.unlessDialog(() => this.#perform(action));
  }

  async #perform(action: Action): Promise<unknown> {
    const { tabs, elements } = this;
    const form = { page: tabs.page, elements, settle: () => this.#settling.end() };
    if (action.action === 'fill') return fillField(action, form);
    if (action.action === 'select') return select(action, form);
    if (action.action === 'check') return check(action, form);
    if (action.action === 'upload') return this.#upload(action);
    if (isNavigation(action)) return navigate(action, tabs);
    const shortcut = action.action === 'press' ? shortcutFor(action.key, tabs) : undefined;
    if (!shortcut) return this.#useHand(action as HandAction, tabs.page, elements);
    if (shortcut !== 'address') await this.#perform(shortcut);
    const asksAddress = shortcut === 'address' || shortcut.action === 'newTab';
    return asksAddress && this.screen.open(addressPrompt(tabs));
  }

  async #useHand(action: HandAction, page: Page, elements: Elements): Promise<void> {
    if (!('key' in action) && action.action !== 'type')
      return this.#pointer.perform(action, page, elements);
    if (action.action === 'keyDown' || action.action === 'keyUp') {
      for (const key of keysOf(action.key))
        await page.keyboard[action.action === 'keyUp' ? 'up' : 'down'](key);
      return;
    }
    if (elements.describe(action) !== undefined)
      await (
        await elements.control(action)
      ).held.evaluate((element) => (element as HTMLElement).focus());
    if (action.action === 'type') return type(page, action.text);
    for (let times = action.repeat ?? 1; times > 0; times -= 1) await press(page, action.key);
  }

  async #upload(action: ActionOf<'upload'>): Promise<void> {
    const { tabs, elements } = this;
    const files = amongFiles(action.files, this.#files);
    if (elements.describe(action) !== undefined) {
      const { held, point } = await elements.control(action);
      if (await held.evaluate((element) => element.matches('input[type=file]')))
        return (await held.handle()).setInputFiles(files);
      await tabs.page.mouse.click(point.x, point.y);
      await this.#settling.end();
    }
    const { chooser } = tabs;
    if (!chooser) throw new Error('no file chooser is open');
    if (files.length > 0) await chooser.setFiles(files);
    tabs.chooser = undefined;
  }
}
