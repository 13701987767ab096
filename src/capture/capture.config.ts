import path from 'node:path';
import type { PlaywrightTestConfig } from '@playwright/test';
import { modulePath } from '../util/package.ts';
import { agentServerSetup, ownBuild } from '../playwright/config.ts';
import { loadingTimeFor } from '../run/driver-for.ts';
import { defaultWorkers } from '../run/options.ts';
import { endWithLauncher } from '../playwright/launcher-link.ts';
import { captureSettings } from './settings.ts';

endWithLauncher();

const { options, root } = captureSettings();
const spec = modulePath('tests/capture.spec');

// The config that `pruefstand adapter capture` uses. Playwright's own reporters would count passes.
export default {
  testDir: path.dirname(spec),
  testMatch: path.basename(spec),
  outputDir: path.join(root, 'test-results/capture'),
  fullyParallel: true,
  // The agent's time is limited by itself. This is for the pages to open and the HAR to be written.
  timeout: (options.timeout + 180) * 1000 + loadingTimeFor(options),
  workers: options.workers ?? defaultWorkers(options),
  shard: options.shard,
  reporter: [[modulePath('src/capture/reporter')]],
  ...agentServerSetup(options),
  ...ownBuild(),
} satisfies PlaywrightTestConfig;
