import type { Page } from '@playwright/test';
import type { HeldElement } from './held-element.ts';

/** Runs in the page: selects the text of a plain field, and says whether typing would replace it. */
function selectPlainText(element: Element): boolean {
  const isPlain =
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement &&
      ['text', 'email', 'password', 'search', 'tel', 'url'].includes(element.type));
  if (!isPlain) return false;
  element.select();
  element.focus();
  return element.matches(':focus');
}

/** Does for a plain field what Playwright's `fill` does, in a third of the calls. */
export async function fill(
  page: Page,
  field: HeldElement,
  value: string,
  timeout: number,
): Promise<void> {
  if (value !== '' && (await field.evaluate(selectPlainText)))
    await page.keyboard.insertText(value);
  else await (await field.handle()).fill(value, { force: true, timeout });
}
