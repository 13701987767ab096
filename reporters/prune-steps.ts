import type { TestResult } from '@playwright/test/reporter';

/**
 * Playwright keeps each call to the browser as a step until the run ends, which would be most of the
 * runner's memory and of its HTML report. Our own steps stay, as do calls that failed. A trace has all.
 */
export function dropBrowserCalls(holder: Pick<TestResult, 'steps'>): void {
  holder.steps = holder.steps.filter(
    ({ category, error, attachments }) => category !== 'pw:api' || error || attachments.length > 0,
  );
  holder.steps.forEach(dropBrowserCalls);
}
