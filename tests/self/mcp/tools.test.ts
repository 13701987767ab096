import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { TOOL_SETS } from '../../../src/mcp/tool-sets.ts';
import { test } from './served.ts';

const FORM = `<form aria-label="Order" onsubmit="note('sent ' + new URLSearchParams(new FormData(this))); return false">
  <input name="who" aria-label="Who" value="old"> <input name="gift" type="checkbox" aria-label="Gift">
  <input name="fast" type="radio" aria-label="Fast"> <input name="many" type="range" aria-label="Many">
  <select name="size" aria-label="Size"><option>S<option>M<option>L</select> <button>Send</button></form>
  <h1>Elsewhere</h1>`;

test('the tools for forms fill, choose, type and press', async ({ serve }) => {
  const { call, ref, notes } = await serve(FORM);
  await call('browser_snapshot');
  const field = (type, name, value) => ({ type, name, value, target: ref(`${type} "${name}"`) });
  await call('browser_fill_form', {
    fields: [
      field('textbox', 'Who', 'Ann'),
      field('checkbox', 'Gift', 'true'),
      field('radio', 'Fast', 'true'),
      field('slider', 'Many', '7'),
      field('combobox', 'Size', 'M'),
    ],
  });
  await call('browser_click', { element: 'The button', target: ref('button "Send"') });
  await call('browser_select_option', { target: ref('combobox "Size"'), values: ['L'] });
  await call('browser_type', { target: ref('textbox "Who"'), text: 'Bob' });
  await call('browser_press_key', { key: 'Backspace' });
  await call('browser_type', { text: 'ss', submit: true });
  expect(await notes()).toEqual([
    'sent who=Ann&gift=on&fast=on&many=7&size=M',
    'sent who=Boss&gift=on&fast=on&many=7&size=L',
  ]);
});

test('a page can be read whole, in part, by a search and as a picture', async ({ serve }) => {
  const { call, attempt, ref } = await serve(FORM);
  expect(await call('browser_snapshot', { boxes: true })).toMatch(/"Elsewhere".*\[box=8,/);
  const part = await call('browser_snapshot', { target: ref('form "Order"'), depth: 1 });
  expect(part).toContain('combobox "Size"');
  expect(part).not.toMatch(/Elsewhere|option/);
  for (const query of [{ text: 'WHO' }, { regex: '/box "wh./i' }]) {
    const found = await call('browser_find', query);
    expect(found).toMatch(/Matches: 1\n.*form "Order".*textbox "Who" \[ref=/s);
    expect(found).not.toContain('Elsewhere');
  }
  const { image } = await attempt('browser_take_screenshot', { scale: 'css' });
  const png = Buffer.from(image.data, 'base64');
  expect([image.mimeType, png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'image/png',
    1280,
    720,
  ]);
});

test('the pointer works by refs and by pixels', async ({ serve }) => {
  const { call, attempt, ref, notes } = await serve(`<body style="margin: 0; height: 3000px">
    <button style="width: 100px; height: 100px" onmouseenter="note('over')" ondblclick="note('twice')">One</button>
    <button style="width: 100px; height: 100px">Two</button>
    <script>onmousedown = onmouseup = ({ type, target, button }) => note([type, target.innerText, button].join(' '))</script>`);
  await call('browser_snapshot');
  const [one, two] = [ref('button "One"'), ref('button "Two"')];
  const dragged = ['mousedown One 0', 'mouseup Two 0'];
  await call('browser_hover', { target: two });
  await notes();
  await call('browser_hover', { target: one });
  expect(await notes()).toEqual(['over']);
  await call('browser_click', { target: one, doubleClick: true });
  expect(await notes()).toContain('twice');
  await call('browser_drag', { startTarget: one, endTarget: two });
  expect(await notes()).toEqual(dragged);

  const { image } = await attempt('browser_mouse_click_xy', { x: 150, y: 50, button: 'right' });
  expect([image.mimeType, await notes()]).toEqual([
    'image/jpeg',
    ['mousedown Two 2', 'mouseup Two 2'],
  ]);
  await call('browser_mouse_drag_xy', { startX: 50, startY: 50, endX: 150, endY: 50 });
  expect(await notes()).toEqual(['over', ...dragged]);
  await call('browser_mouse_move_xy', { x: 50, y: 50 });
  await call('browser_mouse_down');
  await call('browser_mouse_move_xy', { x: 150, y: 50 });
  await call('browser_mouse_up');
  expect(await notes()).toEqual(['over', ...dragged]);
  await call('browser_mouse_wheel', { deltaY: 300 });
  expect(await call('browser_snapshot', { boxes: true })).toMatch(/"One".*\[box=0,-300,/);
});

test('a client navigates, waits and keeps tabs', async ({ serve, page }) => {
  const { call } = await serve('<p>Loading</p>');
  expect(await call('browser_navigate', { url: `${page.url()}two` })).toContain('Title: At /two');
  expect(await call('browser_navigate_back')).toContain('Title: At /\n');
  await page.evaluate(() => void setTimeout(() => (document.body.innerText = 'Ready'), 700));
  expect(await call('browser_wait_for', { text: 'Ready', textGone: 'Loading' })).toContain('Ready');
  await call('browser_tabs', { action: 'new', url: `${page.url()}three` });
  expect(await call('browser_tabs', { action: 'list' })).toContain('- 1: (current) [At /three]');
  expect(await call('browser_tabs', { action: 'select', index: 0 })).toContain('- 0: (current)');
  expect(await call('browser_tabs', { action: 'close', index: 1 })).not.toContain('three');
});

test("a dialog and a file chooser wait for an answer, and only the task's files go up", async ({
  serve,
}) => {
  const { call, attempt, ref, notes } =
    await serve(`<button onclick="note(prompt('Name?'))">Ask</button>
    <input type="file" aria-label="File" onchange="note(this.files[0].name)">`);
  await call('browser_snapshot');
  expect(await call('browser_click', { target: ref('button "Ask"') })).toContain(
    '"prompt" dialog with message "Name?"',
  );
  await call('browser_handle_dialog', { accept: true, promptText: 'Ann' });
  expect(await call('browser_click', { target: ref('button "File"') })).toContain('["letter.txt"]');
  const other = await attempt('browser_file_upload', { paths: [test.info().file] });
  await call('browser_file_upload', { paths: ['letter.txt'] });
  expect([other.isError, await notes()]).toEqual([true, ['Ann', 'letter.txt']]);
});

test('no tool runs a script by default, and each bad call is logged', async ({ serve }) => {
  const { attempt, toolNames, logged, notes } = await serve(FORM);
  expect(await toolNames()).not.toContain('browser_evaluate');
  const calls = [
    ['browser_evaluate', { function: '() => note("ran")' }, /no tool browser_evaluate/],
    ['browser_navigate', { url: 'javascript:note("ran")' }, /only http and https/],
    ['browser_click', { ref: 'e2' }, /^target: /],
    ['browser_click', { target: 'e999' }, /e999/],
    ['browser_find', { regex: '(' }, /regular expression/],
  ];
  for (const [name, input] of calls) expect((await attempt(name, input)).isError).toBe(true);
  expect(logged).toMatchObject(
    calls.map(([name, , problem]) => ({
      description: expect.stringContaining(name),
      problem: expect.stringMatching(problem),
    })),
  );
  expect(await notes()).toEqual([]);
});

test('the set "vision" alone shows no snapshot', async ({ serve }) => {
  const { attempt, toolNames } = await serve(FORM, ['vision']);
  expect(await toolNames()).not.toContain('browser_snapshot');
  const { text, image } = await attempt('browser_press_key', { key: 'Tab' });
  expect([text.includes('[ref='), image.type]).toEqual([false, 'image']);
});

test('the set "evaluate" runs a function, also on an element', async ({ serve }) => {
  const { call, ref } = await serve(FORM, TOOL_SETS);
  await call('browser_snapshot');
  const onElement = { function: '(field) => field.value', target: ref('textbox "Who"') };
  expect(await call('browser_evaluate', onElement)).toContain('### Result\n"old"');
  expect(await call('browser_evaluate', { function: 'async () => 6 * 7' })).toContain('Result\n42');
});

test('every tool and argument has its name from @playwright/mcp', async ({ serve }) => {
  // The names in tools/list of version 0.0.86, with --caps=vision.
  const theirs = JSON.parse(readFileSync(new URL('playwright-mcp.json', import.meta.url), 'utf8'));
  const { client } = await serve('', TOOL_SETS);
  const { tools } = await client.listTools();
  expect(tools).toHaveLength(23);
  for (const { name, inputSchema } of tools) {
    const { all, required } = theirs[name];
    expect(all, name).toEqual(expect.arrayContaining(Object.keys(inputSchema.properties)));
    expect(required, name).toEqual(expect.arrayContaining(inputSchema.required ?? []));
  }
});
