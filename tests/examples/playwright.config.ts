import { defineConfig } from '@playwright/test';

// The examples with their real clients. They need `examples/install.sh` first.
export default defineConfig({
  outputDir: '../../test-results/examples',
  workers: 1,
  timeout: 300_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
