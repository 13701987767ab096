import { unmetNow, type StepRun } from '../attempt.ts';
import type { Observation } from '../../../browser/page/observation.ts';
import {
  TOO_MANY_REQUESTS,
  type RequestFailure,
} from '../../../browser/network/request-failures.ts';
import { MAY_BE_STORED, saysNotStored } from './repeat.ts';

/** What was done, or why nothing can be. */
export type Mending = { done: string } | { refused: string };

/** Looks at the page that the write was sent from, without sending anything. */
async function lookForResult(run: StepRun, from: string): Promise<Mending> {
  const { browsing } = run;
  await browsing.page.goto(from, { timeout: browsing.patience.timeoutMs });
  // That something has changed or is gone proves nothing on a page that was loaded afresh.
  const { text, visible } = run.step.expect;
  const provable = (text ?? visible) !== undefined && !run.acted?.heldBefore;
  const shown =
    provable &&
    (await browsing.until(
      async (seen) => (await unmetNow(run, seen)) === undefined || undefined,
      browsing.patience.quietMs / 6,
    ));
  return shown ? { done: 'looked again, and found it stored' } : { refused: MAY_BE_STORED };
}

/** Gets a page that failed to load. A form is sent again only if it is known not to be stored. */
export async function mendFailedPage(
  { frame, mayWrite, status, url }: RequestFailure,
  run: StepRun,
  seen: Observation,
): Promise<Mending> {
  const { browsing, acted } = run;
  const timeout = browsing.patience.timeoutMs;
  const isTab = frame === browsing.page.mainFrame();
  if (!mayWrite) {
    await (isTab && frame.url() === url
      ? frame.page().reload({ timeout })
      : frame?.goto(url, { timeout }));
    return { done: 'loaded the page again' };
  }
  if (status === TOO_MANY_REQUESTS || saysNotStored(run, seen)) {
    if (isTab) await frame.page().reload({ timeout });
    else await frame?.evaluate(() => location.reload());
    return { done: 'sent the refused form again' };
  }
  return isTab && acted ? lookForResult(run, acted.seen.url) : { refused: MAY_BE_STORED };
}
