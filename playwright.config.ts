import { defineConfig } from '@playwright/test';
import { benchmarkConfig } from './src/playwright/config.ts';

// Two projects, recovery-on and recovery-off, that run the same tasks.
export default defineConfig(benchmarkConfig());
