import { writeFileSync } from 'node:fs';
import type { CDPSession } from '@playwright/test';
import { unlessAborted } from '../unless-aborted.ts';

export const PICTURES = {
  quick: { most: 40, limitMs: 2000, extension: 'jpg', format: { format: 'jpeg', quality: 60 } },
  thorough: { most: 300, limitMs: 10_000, extension: 'png', format: { format: 'png' } },
} as const;

/**
 * Says whether it worked: the page may have moved on, or hang. Playwright's own screenshot takes
 * several calls more, and puts a style sheet into the page.
 */
export async function photograph(
  session: CDPSession,
  file: string,
  kind: keyof typeof PICTURES,
): Promise<boolean> {
  const { format, limitMs } = PICTURES[kind];
  try {
    const taking = session.send('Page.captureScreenshot', { ...format, optimizeForSpeed: true });
    const { data } = await unlessAborted(taking, AbortSignal.timeout(limitMs));
    writeFileSync(file, data, 'base64');
    return true;
  } catch {
    return false;
  }
}
