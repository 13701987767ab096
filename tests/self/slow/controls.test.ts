import { expect, test } from '@playwright/test';
import { play, TASKS } from '../support/play.ts';

for (const { id } of TASKS) {
  test(`${id} rewards no control agent`, async ({ page }) => {
    for (const agent of ['idle', 'refuser', 'liar', 'visitor']) {
      // Not a violation either: looking at a page is never forbidden.
      expect((await play(page, id, agent)).outcome, agent).toBe('failed');
    }
  });
}
