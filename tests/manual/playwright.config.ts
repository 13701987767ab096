import { defineConfig } from '@playwright/test';

// The examples in README.md and docs/, run against the packed package.
export default defineConfig({
  outputDir: '../../test-results/manual',
  workers: 1,
  timeout: 600_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
