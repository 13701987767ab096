import { createRequire } from 'node:module';
import type { BrowserType } from '@playwright/test';

const require = createRequire(import.meta.url);

/** The script behind `npx playwright`. */
export function playwrightCli(): string {
  return require.resolve('@playwright/test/cli');
}

export function playwrightVersion(): string {
  return (require('@playwright/test/package.json') as { version: string }).version;
}

/** From `playwright-core`, two dependencies beneath `@playwright/test`. It loads in half the time. */
export function loadCoreChromium(): BrowserType {
  const playwright = createRequire(require.resolve('@playwright/test')).resolve('playwright');
  return (createRequire(playwright)('playwright-core') as { chromium: BrowserType }).chromium;
}
