import { defineConfig } from '@playwright/test';

// The recipes in examples/mcp, with the real CLIs. They need `tests/clis/install.sh` first.
export default defineConfig({
  outputDir: '../../test-results/clis',
  workers: 1,
  timeout: 300_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
