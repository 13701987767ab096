import type { Route } from '@playwright/test';
import { mayWrite } from '../../../browser/network/request-failures.ts';
import type { Point } from '../../../browser/page/hit-test.ts';
import type { Browsing } from '../browsing.ts';

/** A handler may put off its request for a moment. */
const GUARD_MS = 400;

/** Clicks while no write and no page load can leave the browser. If one tries to, it throws. */
export async function clickWithoutWrites(
  browsing: Browsing,
  { x, y }: Point,
  deed: string,
): Promise<void> {
  const { page } = browsing;
  let blocked: string | undefined;
  const guard = (route: Route): Promise<void> => {
    const request = route.request();
    if (!mayWrite(request) && !request.isNavigationRequest()) return route.fallback();
    blocked ??= `${request.method()} ${new URL(request.url()).pathname}`;
    // With this code a blocked load leaves the page as it is.
    return route.abort('aborted');
  };
  await page.context().route('**', guard);
  try {
    await page.mouse.click(x, y);
    await browsing.pause(GUARD_MS);
  } finally {
    await page.context().unroute('**', guard);
  }
  if (blocked) throw new Error(`${deed}, which tried to send ${blocked}, and that was blocked`);
}
