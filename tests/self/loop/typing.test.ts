import { expect } from '@playwright/test';
import { runSteps } from '../../../src/agent/loop/run-steps.ts';
import { chordOf } from '../../../src/steps/keys.ts';
import { test } from '../support/pages.ts';

const QUICK = { recovery: false, quietMs: 1200 };
const FIELD = { role: 'textbox', name: 'Field' };
const fill = (value, target = FIELD) => ({ action: 'fill', target, value, expect: { value } });
const press = (key) => ({ action: 'press', key, expect: { tabs: 1 } });
const select = (value, name = 'Size') => ({
  action: 'select',
  target: { role: 'combobox', name },
  value,
  expect: { value },
});
const field = (attributes) => `<input aria-label="Field" ${attributes}>`;

test('keys are read as models and vendors spell them', () => {
  const spellings = {
    Enter: ['ENTER', 'Return', 'KP_Enter', 'enter '],
    PageDown: ['Page_Down', 'page down', 'PGDN'],
    ArrowDown: ['DOWN', 'arrowdown'],
    'Control+a': ['ctrl+a', 'CTRL+A', 'Control + a', 'ctrl-a'],
    'ControlOrMeta+a': ['cmd+a', 'ControlOrMeta+A'],
    'Control+Shift+T': ['ctrl+shift+t'],
    'Shift+Tab': ['Shift+TAB'],
    'Control++': ['ctrl++', 'ctrl+plus'],
    ...Object.fromEntries([...'+-_ Aä'].map((key) => [key, [key]])),
  };
  for (const [chord, all] of Object.entries(spellings))
    expect(all.map(chordOf)).toEqual(all.map(() => chord));
  expect(
    ['', 'hello', 'Shift+Tabb', 'ctrl+', 'F13', 'constructor'].map(chordOf).filter(Boolean),
  ).toEqual([]);
});

test('they arrive as meant, and an unknown one is refused with no modifier left down', async ({
  page,
}) => {
  await page.setContent(`<input id="first">${field('onkeydown="document.title = event.key"')}`);
  const run = (...steps) => runSteps(page, steps, QUICK);
  await run(fill('old'), press('ctrl+a'), press('ä'), press('ENTER'));
  expect([await page.getByLabel('Field').inputValue(), await page.title()]).toEqual(['ä', 'Enter']);
  await expect(run(press('Shift+Tabb'))).rejects.toThrow('steps.0.key: is no key');
  await run(press('Shift+TAB'), press('x'));
  await expect(page.locator('#first')).toHaveValue('x');
});

test('a mask may add separators, and may not lose characters or move a decimal point', async ({
  page,
}) => {
  for (const [typed, shown, ok] of [
    ['12345678', '1234 5678', true],
    ['5551234567', '(555) 123-4567', true],
    ['01022027', '01.02.2027', true],
    ['de89370', 'DE89 370', true],
    ['12345678', '1234 567', false],
    ['1234', '1234 0', false],
    ['1234', '12.34', false],
    ['123456', '1.234,56', false],
    ['123456', '1,234.56', false],
    ['12', '-12', false],
  ]) {
    await page.setContent(field(`oninput="this.value = '${shown}'"`));
    expect((await runSteps(page, [fill(typed)], QUICK)).ok, shown).toBe(ok);
  }
});

test("a field sees a typist's events, and one that takes only single keys gets them on a retry", async ({
  page,
}) => {
  const events = ['keydown', 'keypress', 'input', 'keyup'];
  await page.setContent(
    field(events.map((type) => `on${type}="document.title += ' ${type}:' + this.value"`).join(' ')),
  );
  await runSteps(page, [fill('tea')], QUICK);
  expect(await page.title()).toBe('keydown: keypress: input:tea keyup:tea');

  await page.setContent(field('onbeforeinput="event.data?.length > 1 && event.preventDefault()"'));
  expect(await runSteps(page, [fill('4711')], { quietMs: 1200 })).toMatchObject({
    ok: true,
    attempts: 2,
  });
});

test('a rich-text editor has the text in its own model', async ({ page }) => {
  await page.setContent(
    '<input id="model" type="hidden" value="<div>Old <b>words</b></div>"><trix-editor input="model" aria-label="Field"></trix-editor>',
  );
  await page.addScriptTag({ path: 'node_modules/trix/dist/trix.umd.min.js' });
  await expect(page.getByRole('textbox')).toContainText('Old words');
  expect((await runSteps(page, [fill('Dear Ada')], QUICK)).failure).toBeUndefined();
  await expect(page.locator('#model')).toHaveValue('<div>Dear Ada</div>');
});

test('select chooses in an ARIA combobox, from its own list only', async ({ page }) => {
  await page.setContent(`<ul role="listbox" aria-label="Other"><li role="option">Large</li></ul>
    <button id="box" role="combobox" aria-label="Size" aria-controls="list" aria-expanded="false"
      onclick="this.ariaExpanded = true; setTimeout(() => (list.hidden = false), 50)">Choose</button>
    <ul id="list" role="listbox" hidden onclick="box.textContent = event.target.textContent; box.ariaExpanded = false; this.hidden = true">
      <li role="option">Small</li><li role="option">Large</li></ul>`);
  expect((await runSteps(page, [select('Large')], QUICK)).failure).toBeUndefined();
  await expect(page.getByRole('combobox')).toHaveText('Large');
  expect((await runSteps(page, [select('Huge')], QUICK)).failure.message).toContain(
    'offers no "Huge"',
  );
});

test('select searches a real combobox for an option that it does not list at first', async ({
  page,
}) => {
  const options = [...Array(80).keys()].map((at) => `<option value="${at}">Town ${at}</option>`);
  await page.setContent(
    `<label for="town">Town</label><select id="town"><option></option>${options}</select>`,
  );
  await page.addStyleTag({ path: 'node_modules/tom-select/dist/css/tom-select.css' });
  await page.addScriptTag({ path: 'node_modules/tom-select/dist/js/tom-select.complete.js' });
  await page.evaluate('void new TomSelect("#town")');
  const step = select('Town 77', 'Town');
  expect((await runSteps(page, [step], QUICK)).failure).toBeUndefined();
  await expect(page.locator('select')).toHaveValue('77');
});

test("a neighbour's label is not a closed combobox's choice", async ({ page }) => {
  await page.setContent(`<form><p><input role="combobox" aria-label="Size" aria-expanded="false"></p>
    <p><label><input type="checkbox">Large</label></p></form>`);
  const step = { action: 'wait', expect: { value: 'Large', of: select('Large').target } };
  expect((await runSteps(page, [step], QUICK)).failure?.code).toBe('postcondition');
});

test('typing on a retry stops when a button takes the focus, so that a space does not press it', async ({
  page,
}) => {
  const singleKeys = 'onbeforeinput="event.data?.length > 1 && event.preventDefault()"';
  await page.setContent(`${field(`${singleKeys} oninput="this.value && offer.focus()"`)}
    <button id="offer" onclick="document.title = 'pressed'">Accept all</button>`);
  const { ok } = await runSteps(page, [fill('a b')], { quietMs: 1200 });
  expect([ok, await page.getByLabel('Field').inputValue(), await page.title()]).toEqual([
    false,
    'a',
    '',
  ]);
});
