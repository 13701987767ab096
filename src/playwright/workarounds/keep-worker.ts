import type { TestInfo } from '@playwright/test';
import type { TestCase } from '@playwright/test/reporter';
import type { Trial } from '../../results/format.ts';
import { wasLaunched } from '../launcher-link.ts';

// Playwright replaces a worker after an unexpected failure, which takes longer than a trial. So the
// worker expects the failure, and our reporter takes that back before any report is made. Only
// `pruefstand run` does so: a config's retries, traces and other reporters go by the same status.

/** For a verdict on the agent. After an error, or a hang in the worker, a new worker is worth its time. */
export function keepWorker({ outcome }: Trial, testInfo: TestInfo): void {
  const isSound = outcome === 'failed' || outcome === 'violation' || outcome === 'crashed';
  if (isSound && wasLaunched() && testInfo.errors.length === 0) testInfo.expectedStatus = 'failed';
}

export function showAsFailed(test: TestCase): void {
  if (test.expectedStatus === 'failed') test.expectedStatus = 'passed';
}
