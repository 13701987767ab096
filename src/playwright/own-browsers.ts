import type { BrowserType, LaunchOptions } from '@playwright/test';
import {
  launchOwnBrowser,
  withProfileInMemory,
  type OwnBrowser,
  type OwnBrowserOptions,
} from '../browser/launch.ts';
import { Scratch } from '../util/scratch.ts';

/** A worker's browsers for external agents: a new one for each trial, which may be launched ahead. */
export class OwnBrowsers {
  readonly #chromium: BrowserType;
  readonly #launchOptions: LaunchOptions;
  #spare: Promise<OwnBrowser | undefined> | undefined;

  constructor(chromium: BrowserType, launchOptions: LaunchOptions) {
    this.#launchOptions = launchOptions;
    this.#chromium = chromium;
  }

  /** Call it only once the agent has ended, so that no agent can touch the next one's browser. */
  prepare(options: OwnBrowserOptions): void {
    this.#spare ??= this.#launch(options).catch(() => undefined);
  }

  /** A spare that has died is no fault of this trial's, which gets another. */
  async take(options: OwnBrowserOptions): Promise<OwnBrowser> {
    const spare = await this.#spare;
    this.#spare = undefined;
    if (spare && !(await spare.isLost()) && !spare.gone.aborted) return spare;
    await spare?.close();
    return this.#launch(options);
  }

  async close(): Promise<void> {
    await (await this.#spare)?.close();
  }

  async #launch(options: OwnBrowserOptions): Promise<OwnBrowser> {
    const scratch = new Scratch();
    const all = withProfileInMemory({ ...this.#launchOptions, ...options });
    const browser = await launchOwnBrowser(this.#chromium, all, scratch);
    const close = async (): Promise<void> => {
      await browser.close();
      scratch.remove();
    };
    // What cannot be removed yet goes with the worker's folder.
    return { ...browser, close: () => close().catch(() => undefined) };
  }
}
