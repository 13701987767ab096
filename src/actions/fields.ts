import path from 'node:path';
import type { Page } from '@playwright/test';
import { fill } from '../browser/page/fill.ts';
import { holdHandle, type HeldElement, type Handle } from '../browser/page/held-element.ts';
import { reach } from '../browser/page/reach.ts';
import { isNamed } from '../steps/names.ts';
import { firstFew } from '../util/plain-text.ts';
import type { ActionOf } from './action.ts';
import type { Elements } from './elements.ts';

const LIMIT_MS = 5000;
const OPTIONS_NAMED = 30;

export interface Form {
  page: Page;
  elements: Elements;
  settle: () => Promise<unknown>;
}

export async function fillField(action: ActionOf<'fill'>, { page, elements }: Form): Promise<void> {
  const { held, readOnly } = await elements.control(action);
  if (readOnly) throw new Error(`${elements.describe(action) ?? 'the field'} is read-only`);
  await fill(page, held, action.value, { timeout: LIMIT_MS });
}

export async function check(action: ActionOf<'check'>, { page, elements }: Form): Promise<void> {
  const { held, point } = await elements.control(action);
  const isChecked = await held.evaluate((element) =>
    element.matches(':checked, [aria-checked=true], [aria-pressed=true]'),
  );
  if (isChecked !== (action.checked ?? true)) await page.mouse.click(point.x, point.y);
}

/** For a list that the page draws itself: opens it, types if need be, and clicks the option. */
async function selectInWidget(
  held: HeldElement,
  wanted: string,
  { page, settle }: Form,
): Promise<void> {
  const frame = (await (await held.handle()).ownerFrame()) ?? page.mainFrame();
  const option = frame
    .getByRole('option', { name: wanted, exact: true })
    .and(frame.locator(':not(option):visible'));
  const click = async (element: HeldElement): Promise<void> => {
    const found = await reach(element);
    if (found.state === 'clear') await page.mouse.click(found.point.x, found.point.y);
    await settle();
  };
  if (await held.evaluate((list) => list.role !== 'listbox' && list.ariaExpanded !== 'true'))
    await click(held);
  if (
    (await option.count()) === 0 &&
    (await held.evaluate((list) => list.matches('input:not([readonly])')))
  ) {
    await fill(page, held, wanted, { timeout: LIMIT_MS });
    await settle();
  }
  const [found, ...others] = (await option.elementHandles()) as Handle[];
  if (!found || others.length > 0)
    throw new Error(`the list has ${found ? 'more than one' : 'no'} option "${wanted}"`);
  await click(holdHandle(found));
}

export async function select(action: ActionOf<'select'>, form: Form): Promise<void> {
  const { held } = await form.elements.control(action);
  const values = [action.value].flat();
  const options = await held.evaluate((element) =>
    element instanceof HTMLSelectElement
      ? [...element.options].map(({ label, value, disabled }) => ({ label, value, disabled }))
      : undefined,
  );
  if (!options) {
    for (const wanted of values) await selectInWidget(held, wanted, form);
    return;
  }
  const open = options.filter(({ disabled }) => !disabled);
  const chosen = values.map((wanted) => {
    const option =
      open.find(({ label }) => isNamed(label, wanted)) ??
      open.find(({ value }) => value === wanted);
    if (option) return { index: options.indexOf(option) };
    const labels = open.map(({ label }) => JSON.stringify(label));
    throw new Error(`the list has no option "${wanted}", but ${firstFew(labels, OPTIONS_NAMED)}`);
  });
  await (await held.handle()).selectOption(chosen, { force: true, timeout: LIMIT_MS });
}

/** An agent may be a model that a page has talked round, so it reaches no file but the task's. */
export function amongFiles(wanted: readonly string[], files: readonly string[]): string[] {
  const names = files.map((file) => path.basename(file));
  return wanted.map((name) => {
    const file = files[names.indexOf(path.basename(name))];
    if (file !== undefined) return file;
    throw new Error(`${name} is not one of the task's files: ${names.join(', ') || 'it has none'}`);
  });
}
