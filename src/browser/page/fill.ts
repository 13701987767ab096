import type { Page } from '@playwright/test';
import type { HeldElement } from './held-element.ts';

/** Runs in the page: focuses a text field, selects its text, and says what kind of field it is. */
function prepareField(element: Element, key: string): 'plain' | 'editor' | 'other' {
  if ((element as HTMLElement).isContentEditable) {
    (element as HTMLElement).focus();
    return element.matches(':focus') ? 'editor' : 'other';
  }
  const isPlain =
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement &&
      ['text', 'email', 'password', 'search', 'tel', 'url'].includes(element.type));
  if (!isPlain) return 'other';
  element.focus();
  // A real key would put in its character by itself, and the page would see two entries.
  const keyCode = key.toUpperCase().charCodeAt(0);
  for (const type of key ? ['keydown', 'keypress'] : [])
    element.dispatchEvent(new KeyboardEvent(type, { key, keyCode, bubbles: true, composed: true }));
  element.select();
  return element.matches(':focus') ? 'plain' : 'other';
}

/** Runs in the page. It need not be this field: the boxes of a code hand the focus on. */
function isFocusInAField({ ownerDocument }: Element): boolean {
  let focused = ownerDocument.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused?.matches(':read-write') ?? false;
}

/** Stops if an overlay takes the focus, since a space would press its button. */
async function typeKeys({ keyboard }: Page, field: HeldElement, text: string): Promise<boolean> {
  for (const key of text) {
    if (!(await field.evaluate(isFocusInAField))) return false;
    await keyboard.type(key);
  }
  return true;
}

async function typeInto(page: Page, field: HeldElement, value: string): Promise<void> {
  const { keyboard } = page;
  if (!(await typeKeys(page, field, value))) return;
  // A mask puts in its own separators, and may misread those that are typed.
  const bare = value.replace(/[\s()/'-]|[.,](?!\d\d?$)/g, '');
  const shown = await field.evaluate((element) => (element as HTMLInputElement).value);
  if (shown === value || bare === value || !/^[\d\W]+$/.test(value)) return;
  await keyboard.press('ControlOrMeta+a');
  await keyboard.press('Backspace');
  await typeKeys(page, field, bare);
}

/**
 * Replaces a field's text. The page gets it in one piece, between the events of its last key, which
 * is many times quicker than typing. `keyByKey` is for a field that did not take it so.
 */
export async function fill(
  page: Page,
  field: HeldElement,
  value: string,
  { timeout, keyByKey = false }: { timeout: number; keyByKey?: boolean },
): Promise<void> {
  const { keyboard } = page;
  const lastKey = /[ -~]$/.exec(value)?.[0] ?? '';
  const kind = await field.evaluate(prepareField, keyByKey ? '' : lastKey);
  if (kind === 'other') return (await field.handle()).fill(value, { force: true, timeout });

  // An editor keeps a selection of its own, which only its own commands are sure to set.
  if (kind === 'editor') await keyboard.press('ControlOrMeta+a');
  if (value === '' || (keyByKey && kind === 'plain')) await keyboard.press('Backspace');
  if (value === '') return;
  // A typed line break could send the form.
  if (keyByKey && !/[\r\n]/.test(value)) return typeInto(page, field, value);
  await Promise.all([keyboard.insertText(value), keyboard.up(lastKey || 'Shift')]);
}
