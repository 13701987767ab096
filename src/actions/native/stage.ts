import type { CDPSession, Page } from '@playwright/test';
import type { Viewport } from '../viewport.ts';
import { panelScript, type PanelAnswer, type PanelWindow } from './panel.ts';
import type { Prompt } from './prompts.ts';

export interface Surface {
  page: Page;
  session: CDPSession;
}

/**
 * A page of its own, on which a prompt is drawn over a picture of the tab. Pixels and keys go there
 * while the prompt is open, so the site's page is never changed, and may even be stopped by a dialog.
 */
export class Stage {
  readonly #beside: Page;
  readonly #viewport: Viewport;
  #surface: Promise<Surface> | undefined;
  #shown: Prompt | undefined;

  constructor(beside: Page, viewport: Viewport) {
    this.#beside = beside;
    this.#viewport = viewport;
  }

  async show(prompt: Prompt, picture: () => Promise<Buffer | undefined>): Promise<Surface> {
    const surface = await (this.#surface ??= this.#open());
    if (this.#shown !== prompt)
      await surface.page.evaluate(panelScript(prompt.panel, await picture()));
    this.#shown = prompt;
    return surface;
  }

  /** Undefined while the prompt is still open. It waits for a frame, in which a wheel takes effect. */
  async answer(): Promise<PanelAnswer | undefined> {
    return (await this.#surface)?.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return (window as PanelWindow).answer;
    });
  }

  async close(): Promise<void> {
    await this.#surface?.then(({ page }) => page.context().close()).catch(() => undefined);
  }

  async #open(): Promise<Surface> {
    const browser = this.#beside.context().browser();
    if (!browser) throw new Error('the browser is gone');
    const context = await browser.newContext({ viewport: this.#viewport, deviceScaleFactor: 1 });
    const page = await context.newPage();
    return { page, session: await context.newCDPSession(page) };
  }
}
