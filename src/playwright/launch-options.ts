import { test as base } from '@playwright/test';
import { FENCE_ARGS } from '../browser/fence.ts';
import { launchOptionsFor } from '../run/launch-options.ts';
import { currentSettings } from '../run/settings.ts';
import { inWorkerFolder } from './worker-folder.ts';

/** Playwright's `test`, with a browser that we find and fence in, and that ends with its worker. */
export const test = base.extend({
  launchOptions: [
    async ({ launchOptions }, use, { project }) => {
      const { headless = launchOptions.headless, channel = launchOptions.channel } = project.use;
      const chosen = launchOptionsFor(currentSettings(), { ...launchOptions, headless, channel });
      const args = [...(chosen.args ?? []), ...FENCE_ARGS];
      await inWorkerFolder((ours) =>
        use({ ...chosen, args, env: { ...(launchOptions.env ?? process.env), ...ours } }),
      );
    },
    { scope: 'worker', box: true },
  ],
});
