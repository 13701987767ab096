import { test as base } from '@playwright/test';

export const test = base.extend<{ interrupted: AbortSignal }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  interrupted: async ({}, use) => {
    const stop = new AbortController();
    await use(stop.signal);
    stop.abort();
  },
});
