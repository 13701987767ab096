import type { BrowserContext, CDPSession, Dialog, FileChooser, Page } from '@playwright/test';
import { Traffic } from '../browser/network/traffic.ts';
import type { DialogReply } from '../steps/step.ts';
import { watchActivity } from './activity.ts';
import { Downloads } from './downloads.ts';
import { Announcements } from './announcements.ts';

/** The tabs of one browser context, and what the browser holds open in them. */
export class Tabs {
  readonly context: BrowserContext;
  readonly traffic: Traffic;
  readonly downloads = new Downloads();
  readonly announcements = new Announcements();
  dialog: Dialog | undefined;
  chooser: FileChooser | undefined;
  /** For the dialogs to come. */
  replies: DialogReply[] = [];
  #page: Page;
  readonly #sessions = new WeakMap<Page, Promise<CDPSession>>();
  readonly #titles = new WeakMap<Page, string>();
  readonly #onDialog = new Set<() => void>();

  private constructor(page: Page) {
    this.#page = page;
    this.context = page.context();
    this.traffic = new Traffic(this.context);
    this.context.on('dialog', (dialog) => this.#hold(dialog));
    this.context.on('page', (opened) => {
      this.#watch(opened);
      this.announcements.arrive('outcome');
      // As for a person, a new tab comes to the front.
      this.#page = opened;
    });
    for (const tab of this.all) this.#watch(tab);
  }

  static async watch(page: Page): Promise<Tabs> {
    const tabs = new Tabs(page);
    const loaded = tabs.all
      .flatMap((tab) => tab.frames())
      .filter((frame) => /^http/.test(frame.url()));
    await Promise.all([
      tabs.context.addInitScript(watchActivity),
      tabs.session(),
      ...loaded.map((frame) => frame.evaluate(watchActivity).catch(() => undefined)),
    ]);
    return tabs;
  }

  get all(): Page[] {
    return this.context.pages();
  }

  /** The tab in front. When it closes, the newest one that is left takes over. */
  get page(): Page {
    if (this.#page.isClosed()) this.#page = this.all.at(-1) ?? this.#page;
    return this.#page;
  }

  async switchTo(page: Page): Promise<void> {
    this.#page = page;
    await page.bringToFront();
  }

  session(): Promise<CDPSession> {
    return this.#sessions.get(this.page) as Promise<CDPSession>;
  }

  async list(): Promise<{ url: string; title: string; active: boolean }[]> {
    const read = async (tab: Page): Promise<unknown> => this.#titles.set(tab, await tab.title());
    await this.unlessDialog(() => Promise.allSettled(this.all.map(read)));
    return this.all.map((tab) => ({
      url: tab.url(),
      title: this.#titles.get(tab) ?? '',
      active: tab === this.page,
    }));
  }

  /** A dialog stops its page, and so every call to it. Such a call goes on once the dialog is answered. */
  unlessDialog<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    if (this.dialog) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      const stop = (): void => resolve(undefined);
      this.#onDialog.add(stop);
      void work()
        .then(resolve, reject)
        .finally(() => this.#onDialog.delete(stop));
    });
  }

  async answer({ accept, text }: DialogReply): Promise<void> {
    const { dialog } = this;
    if (!dialog) throw new Error('no dialog is open');
    this.dialog = undefined;
    // Its page may have closed, or another client may have answered.
    await (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()).catch(
      () => undefined,
    );
  }

  #hold(dialog: Dialog): void {
    this.dialog = dialog;
    this.#page = dialog.page() ?? this.#page;
    const reply = this.replies.shift();
    if (reply) void this.answer(reply);
    else for (const stop of this.#onDialog) stop();
  }

  #watch(page: Page): void {
    page.on('download', (download) => {
      this.downloads.add(download);
      this.announcements.arrive('outcome');
    });
    page.on('filechooser', (chooser) => {
      this.chooser = chooser;
      this.announcements.arrive('outcome');
    });
    const session = this.announcements.listenTo(page);
    session.catch(() => undefined);
    this.#sessions.set(page, session);
  }
}
