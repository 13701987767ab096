import { chromium, type Browser, type LaunchOptions } from '@playwright/test';
import { Tabs } from '../actions/tabs.ts';
import { DEFAULT_VIEWPORT, type Viewport } from '../actions/viewport.ts';
import { FENCE_ARGS } from '../browser/fence.ts';
import { launchOptionsFor } from '../run/launch-options.ts';
import type { Options } from '../run/options.ts';

/** One browser for all episodes, and a fresh context for each. A browser that dies is launched anew. */
export class BrowserPool {
  readonly #launchOptions: LaunchOptions;
  readonly #viewport: Viewport;
  #browser: Promise<Browser> | undefined;
  #spare: Promise<Tabs> | undefined;
  #isClosed = false;

  constructor(options: Options) {
    // The owner stores its episodes on a signal. The browser ends with its pipe, however the process does.
    const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
    this.#launchOptions = launchOptionsFor({ options }, { args: FENCE_ARGS, ...signals });
    this.#viewport = options.viewport ?? DEFAULT_VIEWPORT;
  }

  browser(): Promise<Browser> {
    if (this.#isClosed) return Promise.reject(new Error('The env is closed.'));
    const forget = (): void => (this.#browser = this.#spare = undefined);
    if (!this.#browser) {
      this.#browser = chromium.launch(this.#launchOptions);
      this.#browser.then((browser) => browser.once('disconnected', forget), forget);
    }
    return this.#browser;
  }

  /** A context that no page has touched. */
  take(): Promise<Tabs> {
    const spare = this.#spare;
    this.#spare = undefined;
    return spare?.catch(() => this.#open()) ?? this.#open();
  }

  /** Makes the next context now, while the agent thinks. */
  prepare(): void {
    (this.#spare ??= this.#open()).catch(() => undefined);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#browser?.then((browser) => browser.close()).catch(() => undefined);
  }

  async #open(): Promise<Tabs> {
    const context = await (await this.browser()).newContext({ viewport: this.#viewport });
    return Tabs.watch(await context.newPage());
  }
}
