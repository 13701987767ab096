import { defineConfig } from '@playwright/test';
import { requireBrowser } from '../../src/browser/find.ts';

const SLOW = /@slow|\bslow[\\/]|\bladder[\\/][\w-]+\.test/;
const AUDIT = /@audit/;
const REPLAY = /@replay/;

// Our own tests. `npm test` runs the project "quick", and `.ci/run` all.
export default defineConfig({
  outputDir: '../../test-results/self',
  fullyParallel: true,
  workers: 2,
  // It only catches a hang. A test of many runs takes minutes on a slow machine that is busy.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['dot'], ['html', { open: 'never', outputFolder: '../../playwright-report' }]],
  use: { launchOptions: requireBrowser(process.env.PRUEFSTAND_BROWSER) },
  projects: [
    { name: 'quick', grepInvert: [SLOW, AUDIT, REPLAY] },
    { name: 'slow', grep: SLOW, timeout: 1_200_000 },
    { name: 'replay', grep: REPLAY },
    { name: 'audit', grep: AUDIT, timeout: 2_400_000 },
  ],
});
