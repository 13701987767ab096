import { expect } from '@playwright/test';
import { holdNode } from '../../../src/browser/page/held-element.ts';
import { ground } from '../../../src/browser/page/ground.ts';
import { toObservation } from '../../../src/browser/page/observation.ts';
import { runSteps } from '../../../src/agent/loop/run-steps.ts';
import { test } from '../support/pages.ts';

const ROWS = `<style>button { display: block; width: 99px }</style>
  <button id="keep">Keep</button><button id="drop">Delete</button>`;

for (const [what, change, held] of [
  ['nothing changes', '', 'keep'],
  ['another control takes its place', 'keep.before(drop)', 'keep'],
  ['a copy replaces it', 'keep.replaceWith(keep.cloneNode(true))', undefined],
  ['the page breaks what we call', 'Array.prototype.findLast = null', 'keep'],
]) {
  test(`the loop holds the very element that was seen, or none, when ${what}`, async ({
    page,
    serve,
  }) => {
    await serve(ROWS);
    const { root } = toObservation('', 0, await page.ariaSnapshotJSON({ mode: 'ai', boxes: true }));
    await page.evaluate(change);
    const element = await holdNode(page, ground({ role: 'button', name: 'Keep' }, root)[0]);
    expect(await element?.evaluate(({ id }) => id)).toBe(held);
    expect(await (await element?.handle())?.getAttribute('id')).toBe(held);
  });
}

test('held elements of one page stay apart, and none passes to the next page', async ({
  page,
  serve,
}) => {
  const holdNamed = async (name) => {
    const { root } = toObservation('', 0, await page.ariaSnapshotJSON({ mode: 'ai', boxes: true }));
    return holdNode(page, ground({ role: 'button', name }, root)[0]);
  };
  const idOf = (element) => element.evaluate(({ id }) => id);
  await serve(ROWS);
  const [keep, drop] = [await holdNamed('Keep'), await holdNamed('Delete')];
  expect([await idOf(keep), await idOf(drop)]).toEqual(['keep', 'drop']);

  await page.reload();
  expect(await idOf(await holdNamed('Delete'))).toBe('drop');
  await expect(idOf(keep)).rejects.toThrow();
});

test('fill replaces what any kind of field holds, and can empty it', async ({ page, serve }) => {
  await serve(`<input aria-label="a" value="old"><textarea aria-label="b">old</textarea>
    <input aria-label="c" type="date" value="2020-01-01"><input aria-label="d" value="old">
    <div aria-label="e" role="textbox" contenteditable>old</div>`);
  const values = { a: 'Jö', b: 'one\ntwo', c: '2027-03-01', d: '', e: 'new' };
  const steps = Object.entries(values).map(([name, value]) => ({
    action: 'fill',
    target: { role: 'textbox', name },
    value,
    expect: { value },
  }));
  expect(await runSteps(page, steps, { recovery: false })).toMatchObject({ ok: true });
  await expect(page.getByLabel('b')).toHaveValue(values.b);
});
