import { test as base } from '@playwright/test';
import { FENCE_ARGS } from '../browser/fence.ts';
import { requireBrowser } from '../browser/find.ts';
import { currentSettings } from '../run/settings.ts';
import { inWorkerFolder } from './worker-folder.ts';

/** Playwright's `test`, with a browser that we find and fence in, and that ends with its worker. */
export const test = base.extend({
  launchOptions: [
    async ({ launchOptions }, use, { project }) => {
      const { headless = launchOptions.headless, channel = launchOptions.channel } = project.use;
      const { browser } = currentSettings().options;
      const chosen = !browser && (launchOptions.executablePath ?? channel);
      const args = [...(launchOptions.args ?? []), ...FENCE_ARGS];
      const found = chosen ? {} : requireBrowser(browser, headless);
      await inWorkerFolder((ours) => {
        const env = { ...(launchOptions.env ?? process.env), ...ours };
        return use({ ...launchOptions, args, env, ...found });
      });
    },
    { scope: 'worker', box: true },
  ],
});
