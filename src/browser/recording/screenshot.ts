import { writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { CDPSession } from '@playwright/test';
import { unlessAborted } from '../../util/unless-aborted.ts';

const FIRST_PAINT_MS = 20;
const PNG = { format: 'png' } as const;
const JPEG = { format: 'jpeg', quality: 60 } as const;

export const SCREENSHOTS = {
  quick: { most: 500, limitMs: 2000, extension: 'jpg' },
  thorough: { most: 300, limitMs: 10_000, extension: 'png' },
} as const;

/**
 * Takes a screenshot over CDP, and says whether it worked: the page may have moved on, or hang. Playwright's own screenshot takes
 * several calls more, and puts a style sheet into the page.
 */
export async function takeScreenshot(
  session: CDPSession,
  file: string,
  kind: keyof typeof SCREENSHOTS,
): Promise<boolean> {
  const { limitMs } = SCREENSHOTS[kind];
  const format = file.endsWith('.png') ? PNG : JPEG;
  try {
    const take = (): Promise<{ data: string }> =>
      session.send('Page.captureScreenshot', { ...format, optimizeForSpeed: true });
    // A page that has just loaded may not have been drawn yet.
    const taking = take().catch(() => pause(FIRST_PAINT_MS).then(take));
    const { data } = await unlessAborted(taking, AbortSignal.timeout(limitMs));
    writeFileSync(file, data, 'base64');
    return true;
  } catch {
    return false;
  }
}
