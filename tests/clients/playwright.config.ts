import { defineConfig } from '@playwright/test';
import { requireBrowser } from '../../src/browser/find.ts';

// Trainers' own clients, and stand-ins for the vendors' APIs. They need `tests/clients/install.sh` first.
export default defineConfig({
  outputDir: '../../test-results/clients',
  workers: 1,
  timeout: 300_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions: requireBrowser(process.env.PRUEFSTAND_BROWSER) },
});
