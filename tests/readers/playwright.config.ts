import { defineConfig } from '@playwright/test';

// Our exports, read by the evaluators' own packages. They need `tests/readers/install.sh` first.
export default defineConfig({
  outputDir: '../../test-results/readers',
  timeout: 300_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
