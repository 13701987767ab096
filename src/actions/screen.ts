import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Box } from '../browser/page/observation.ts';
import { unlessAborted } from '../util/unless-aborted.ts';
import type { DownloadedFile } from './downloads.ts';
import { dialogMessage, dialogPrompt, filePrompt, type Prompt } from './native/prompts.ts';
import { Stage, type Surface } from './native/stage.ts';
import { captureScreenshot, type ScreenshotOptions } from './screenshot.ts';
import { takeSnapshot, type Snapshot } from './snapshot.ts';
import type { Tabs } from './tabs.ts';
import { DEFAULT_VIEWPORT, type Viewport } from './viewport.ts';

const LIMIT_MS = 12_000;
const MOST_LOOKS = 10;
const FIRST_PAINT_MS = 20;

/** What the browser shows. */
export interface View {
  url: string;
  title: string;
  tabs: { url: string; title: string; active: boolean }[];
  /** The accessibility tree as YAML, with a `[ref=…]` on each element. In the env, it is empty unless it is observed. */
  snapshot: string;
  /** Each ref's box, in the viewport. */
  boxes: Record<string, Box>;
  /** A JPEG of the viewport, with any dialog, list, calendar or file chooser that is open. */
  screenshot?: Buffer;
  /** It stops the page until it is answered. */
  dialog?: { type: string; message: string; defaultValue: string };
  fileChooser?: { multiple: boolean; files: string[] };
  /** The files that have arrived since the last observation. */
  downloads: DownloadedFile[];
}

export interface ViewOptions {
  snapshot?: boolean | { boxes?: boolean };
  screenshot?: boolean | ScreenshotOptions;
}

/** What an agent sees: the tab in front, and over it whatever the browser itself asks. */
export class Screen {
  readonly viewport: Viewport;
  /** The latest one, whose refs are valid. */
  snapshot: Snapshot | undefined;
  /** A screenshot of the settled page that is on its way. It serves the next look alone. */
  ahead: Promise<Buffer> | undefined;
  readonly #tabs: Tabs;
  readonly #files: readonly string[];
  readonly #stage: Stage;
  readonly #prompts = new WeakMap<object, Prompt>();
  #opened: Prompt | undefined;
  /** The page cannot be pictured under a dialog, so the last picture stands in. */
  #picture: Buffer | undefined;

  constructor(tabs: Tabs, files: readonly string[]) {
    this.#tabs = tabs;
    this.#files = files;
    this.viewport = tabs.page.viewportSize() ?? DEFAULT_VIEWPORT;
    this.#stage = new Stage(tabs.page, this.viewport);
  }

  get prompt(): Prompt | undefined {
    const tabs = this.#tabs;
    const { dialog, chooser } = tabs;
    if (dialog) return this.#promptFor(dialog, () => dialogPrompt(dialog, tabs));
    return chooser
      ? this.#promptFor(chooser, () => filePrompt(chooser, tabs, this.#files))
      : this.#opened;
  }

  open(prompt: Prompt | undefined): void {
    this.#opened = prompt;
  }

  /** Where pixels and keys go. */
  async surface(): Promise<Surface> {
    const { prompt } = this;
    const session = await this.#tabs.session();
    if (!prompt) return { page: this.#tabs.page, session };
    const fresh = (): Promise<Buffer> => captureScreenshot(session, this.viewport);
    return this.#stage.show(
      prompt,
      async () => (await this.#tabs.unlessDialog(fresh)) ?? this.#picture,
    );
  }

  /** Passes the prompt's answer on, if it has been given. */
  async takeAnswer(): Promise<void> {
    const { prompt } = this;
    const answer = await this.#stage.answer();
    if (!prompt || answer === undefined) return;
    this.#opened = undefined;
    const pass = (): Promise<unknown> => prompt.answer(answer);
    await (this.#tabs.dialog ? pass() : this.#tabs.unlessDialog(pass));
  }

  /** A page may move on by itself meanwhile. Its screenshot then fails or never comes, so the look begins again. */
  async view(options: ViewOptions): Promise<View> {
    const limit = AbortSignal.timeout(LIMIT_MS);
    for (let looks = 1; ; looks += 1) {
      const { page } = this.#tabs;
      const moved = new AbortController();
      const abort = (): void => moved.abort();
      if (looks < MOST_LOOKS) page.on('domcontentloaded', abort).on('close', abort);
      try {
        const seen = await unlessAborted(unlessAborted(this.#look(options), moved.signal), limit);
        return { ...seen, downloads: this.#tabs.downloads.take() };
      } catch (error) {
        if (looks >= MOST_LOOKS || limit.aborted || this.#tabs.page.isClosed()) throw error;
        // A document that has just come cannot be pictured before its first paint.
        await pause(looks * FIRST_PAINT_MS);
      } finally {
        page.off('domcontentloaded', abort).off('close', abort);
      }
    }
  }

  close(): Promise<void> {
    return this.#stage.close();
  }

  async #look({ snapshot, screenshot }: ViewOptions): Promise<Omit<View, 'downloads'>> {
    const { ahead } = this;
    this.ahead = undefined;
    const read = (): Promise<Snapshot> =>
      takeSnapshot(this.#tabs.page, snapshot === true ? {} : snapshot || {});
    const [taken, picture, tabs] = await Promise.all([
      snapshot && this.#tabs.unlessDialog(read),
      screenshot && this.#screenshot(screenshot === true ? {} : screenshot, ahead),
      this.#tabs.list(),
    ]);
    if (taken) this.snapshot = taken;
    const { dialog, chooser, page } = this.#tabs;
    const asked = dialog && {
      type: dialog.type(),
      message: dialogMessage(dialog),
      defaultValue: dialog.defaultValue(),
    };
    const stopped = snapshot && asked ? `- alertdialog ${JSON.stringify(asked.message)}` : '';
    return {
      url: page.url(),
      title: tabs.find(({ active }) => active)?.title ?? '',
      tabs,
      snapshot: taken ? taken.text : stopped,
      boxes: Object.fromEntries(
        [...(taken ? taken.elements : [])].map(([ref, { box }]) => [ref, box]),
      ),
      ...(picture && { screenshot: picture }),
      ...(asked && { dialog: asked }),
      ...(chooser && {
        fileChooser: {
          multiple: chooser.isMultiple(),
          files: this.#files.map((file) => path.basename(file)),
        },
      }),
    };
  }

  async #screenshot(options: ScreenshotOptions, ahead?: Promise<Buffer>): Promise<Buffer> {
    const take = async (): Promise<Buffer> =>
      captureScreenshot((await this.surface()).session, this.viewport, options);
    const early = Object.values(options).some(Boolean) ? undefined : ahead;
    const ofPage = this.prompt ? undefined : await this.#tabs.unlessDialog(() => early ?? take());
    if (ofPage && !options.zoom && !options.fullPage) this.#picture = ofPage;
    return ofPage ?? take();
  }

  #promptFor(source: object, make: () => Prompt): Prompt {
    const prompt = this.#prompts.get(source) ?? make();
    this.#prompts.set(source, prompt);
    return prompt;
  }
}
