import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test, type BrowserContext } from '@playwright/test';
import type { CheckResult } from '../oracle/check-result.ts';
import { FILES } from '../results/folder.ts';
import type { Trial } from '../results/format.ts';
import { expectedAgainstReceived } from '../trial/failure-message.ts';
import { keepWorker } from './workarounds/keep-worker.ts';
import { asAssertion, withoutStack } from './workarounds/report-text.ts';
import { isStandalone } from './launcher-link.ts';

const SCREENSHOT_LIMIT_MS = 5000;

const expectCheck = expect.extend({
  toHold: (check: CheckResult) => ({
    pass: check.passed,
    message: () => `${check.title}\n${expectedAgainstReceived(check)}`,
  }),
});

async function attachScreenshot(folder: string, context: BrowserContext): Promise<void> {
  const file = path.join(folder, FILES.screenshot);
  // The page may be gone or hung, and the verdict does not depend on its picture.
  const page = existsSync(file) ? undefined : context.pages().at(-1);
  await page?.screenshot({ path: file, timeout: SCREENSHOT_LIMIT_MS }).catch(() => undefined);
  if (existsSync(file)) await test.info().attach('screenshot', { path: file });
}

/** Whatever counts against the agent is a failed assertion. Our own trouble is an error. */
export function errorFor(outcome: Trial['outcome'], failure: string): Error {
  return withoutStack(new Error(outcome === 'error' ? failure : asAssertion(failure)));
}

/** Shows each check as a step, and fails the test unless the trial passed. */
export async function showVerdict(
  { checks, failure, outcome }: Trial,
  folder: string,
  context: BrowserContext,
): Promise<void> {
  for (const check of checks) {
    // Every check gets its step; the one error below then tells the whole story.
    await test
      .step(`check: ${check.title}`, () => {
        expectCheck(check, `expected ${check.expected}`).toHold();
      })
      .catch(() => undefined);
  }
  if (failure === undefined) return;
  await attachScreenshot(folder, context);
  // After an error, or a hang in the worker, a new worker is worth its time.
  if (isStandalone() && outcome !== 'error' && outcome !== 'timeout') keepWorker(test.info());
  throw errorFor(outcome, failure);
}
