import { defineConfig } from '@playwright/test';
import { requireBrowser } from '../../src/browser/find.ts';

const SLOW = /@slow|\bslow[\\/]/;
const AUDIT = /@audit/;
const REPLAY = /@replay/;

// Our own tests. `npm test` runs the project "quick", and `.ci/run` all.
export default defineConfig({
  outputDir: '../../test-results/self',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: [['dot'], ['html', { open: 'never', outputFolder: '../../playwright-report' }]],
  use: { launchOptions: requireBrowser(process.env.PRUEFSTAND_BROWSER) },
  projects: [
    { name: 'quick', grepInvert: [SLOW, AUDIT, REPLAY] },
    { name: 'slow', grep: SLOW, timeout: 900_000 },
    { name: 'replay', grep: REPLAY },
    { name: 'audit', grep: AUDIT, timeout: 2_400_000 },
  ],
});
