import type { BrowserContext, Page, ViewportSize } from '@playwright/test';

/**
 * Over CDP, `page.viewportSize()` is null until this client has set one. Setting it would also reset
 * the scale factor and the mobile mode that the config gave the browser, so only the answer is changed.
 */
export function reportViewport(context: BrowserContext, viewport: ViewportSize | null): void {
  const report = (page: Page): void => {
    const own = page.viewportSize.bind(page);
    page.viewportSize = () => own() ?? viewport;
  };
  context.on('page', report).pages().forEach(report);
}
