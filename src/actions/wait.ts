import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { LONGEST_WAIT_S, type ActionOf } from './action.ts';

const DEFAULT_S = { plain: 1, forText: 10 };
const POLL_MS = 50;

async function shows(page: Page, text: string | RegExp): Promise<boolean> {
  const counts = page.frames().map((frame) =>
    frame
      .getByText(text)
      .filter({ visible: true })
      .count()
      .catch(() => 0),
  );
  return (await Promise.all(counts)).some(Boolean);
}

/** Waits for so many seconds, or at most that long for a text to come or go. */
export async function wait({ seconds, expect = {} }: ActionOf<'wait'>, page: Page): Promise<void> {
  const [text, noText] = [expect.text, expect.noText].map((part) =>
    typeof part === 'string' || part instanceof RegExp ? part : undefined,
  );
  const isPlain = (text ?? noText) === undefined;
  const limit = Math.min(seconds ?? DEFAULT_S[isPlain ? 'plain' : 'forText'], LONGEST_WAIT_S);
  if (isPlain) return pause(limit * 1000);
  for (const end = Date.now() + limit * 1000; !page.isClosed(); await pause(POLL_MS)) {
    const lacks = text !== undefined && !(await shows(page, text));
    if (!lacks && (noText === undefined || !(await shows(page, noText)))) return;
    if (Date.now() > end)
      throw new Error(
        `after ${limit} s, the page ${lacks ? `lacks "${String(text)}"` : `still has "${String(noText)}"`}`,
      );
  }
}
