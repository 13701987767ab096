import { defineConfig } from '@playwright/test';
import { requireBrowser } from '../../src/browser/find.ts';

// The proxy in front of real apps. They need `examples/install.sh` first.
export default defineConfig({
  outputDir: '../../test-results/apps',
  fullyParallel: true,
  workers: 2,
  timeout: 300_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: { launchOptions: requireBrowser(process.env.PRUEFSTAND_BROWSER) },
});
