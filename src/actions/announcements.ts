import type { CDPSession, Page } from '@playwright/test';

/** A request for a page, or one of a new tab, a download and a file chooser. */
type Kind = 'navigation' | 'outcome';

/** How long each may take to arrive, since the page can still call it off. */
const PATIENCE_MS = { navigation: 500, outcome: 2000 };

/**
 * What an action has set off, and Playwright has not reported yet. Chromium tells of it at once,
 * while Playwright's event can come after the page has fallen still.
 */
export class Announcements {
  readonly #awaitedUntil = new Map<Kind, number>();
  readonly #arrived = new Set<Kind>();

  get areOpen(): boolean {
    return [...this.#awaitedUntil].some(
      ([kind, end]) => !this.#arrived.has(kind) && Date.now() < end,
    );
  }

  clear(): void {
    this.#awaitedUntil.clear();
    this.#arrived.clear();
  }

  arrive(kind: Kind): void {
    this.#arrived.add(kind);
  }

  async listenTo(page: Page): Promise<CDPSession> {
    const announce = (kind: Kind): void =>
      void this.#awaitedUntil.set(kind, Date.now() + PATIENCE_MS[kind]);
    page.on('framenavigated', () => this.arrive('navigation'));
    page.on('request', (request) => request.isNavigationRequest() && this.arrive('navigation'));
    page.on('response', (response) => {
      const isAttachment = /^attachment/i.test(response.headers()['content-disposition'] ?? '');
      if (isAttachment && response.request().isNavigationRequest()) announce('outcome');
    });

    const session = await page.context().newCDPSession(page);
    session.on('Page.frameRequestedNavigation', ({ disposition }) =>
      announce(disposition === 'currentTab' ? 'navigation' : 'outcome'),
    );
    for (const event of [
      'Page.windowOpen',
      'Page.downloadWillBegin',
      'Page.fileChooserOpened',
    ] as const)
      session.on(event, () => announce('outcome'));
    // A tab that opens with a dialog would answer only after that.
    void session.send('Page.enable', { enableFileChooserOpenedEvent: true }).catch(() => undefined);
    return session;
  }
}
