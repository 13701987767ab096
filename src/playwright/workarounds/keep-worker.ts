import type { TestInfo } from '@playwright/test';
import type { TestCase } from '@playwright/test/reporter';

// Playwright replaces a worker after an unexpected failure, which takes longer than a trial. So the
// worker expects the failure, and our reporter takes that back before any report is made. Only
// `pruefstand run` does so: a config's retries, traces and other reporters go by the same status.

export function keepWorker(testInfo: TestInfo): void {
  if (testInfo.errors.length === 0) testInfo.expectedStatus = 'failed';
}

export function showAsFailed(test: TestCase): void {
  if (test.expectedStatus === 'failed') test.expectedStatus = 'passed';
}
