import type { Page } from '@playwright/test';
import { innermost } from './elements.ts';

const TIME_TYPES = ['date', 'time', 'datetime-local', 'month', 'week'];
const ISO_VALUE = /^(?:\d{4}-(?:W\d\d|\d\d(?:-\d\d(?:T\d\d:\d\d)?)?)|\d\d:\d\d)$/;
const WHOLE_DAY = /^(?:\d{8}|\d\d?[./-]\d\d?[./-]\d{4})$/;

export function keysOf(chord: string): string[] {
  return chord.split(/(?<=[^+])\+/);
}

export async function holdingKeys(
  { keyboard }: Page,
  chords: readonly string[] = [],
  work: () => Promise<void>,
): Promise<void> {
  const keys = chords.flatMap(keysOf);
  try {
    for (const key of keys) await keyboard.down(key);
    await work();
  } finally {
    for (const key of keys.reverse()) await keyboard.up(key).catch(() => undefined);
  }
}

export function press({ keyboard }: Page, key: string): Promise<void> {
  // Playwright's keyboard has no key for a character such as ä.
  return /^\P{ASCII}$/u.test(key) ? keyboard.type(key) : keyboard.press(key);
}

/**
 * Types key by key. A date field takes a whole date wherever the click has put the caret: as
 * YYYY-MM-DD, or in the order that it shows.
 */
export async function type(page: Page, text: string): Promise<void> {
  const [, value = '', rest = ''] = /^(.*?)([\n\t]*)$/s.exec(text) ?? [];
  const field =
    (ISO_VALUE.test(value) || WHOLE_DAY.test(value)) && (await innermost(page.mainFrame()));
  const kind = field && (await field.evaluate((element) => (element as HTMLInputElement).type));
  if (field && TIME_TYPES.includes(kind as string) && ISO_VALUE.test(value))
    await field.fill(value, { force: true });
  else if (kind === 'date') {
    for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    const parts = value.split(/\D/).map((part) => part.padStart(2, '0'));
    await page.keyboard.type(parts.join(''));
  } else return typeKeys(page, text);
  await typeKeys(page, rest);
}

async function typeKeys({ keyboard }: Page, text: string): Promise<void> {
  for (const part of text.split(/(\t)/))
    await (part === '\t' ? keyboard.press('Tab') : keyboard.type(part));
}
