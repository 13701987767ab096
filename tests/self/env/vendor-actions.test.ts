import { expect, test } from '@playwright/test';
import { readActions } from '../../../src/actions/read-actions.ts';
import { fromAnthropic } from '../../../src/actions/vendors/anthropic.ts';

const read = (given) => readActions(given, { width: 2000, height: 500 });

const at = { x: 20, y: 10 };
const click = (more) => ({ action: 'click', ...at, ...more });
const press = (key, more) => ({ action: 'press', key, ...more });
const typed = { action: 'type', text: 'ä b' };
const drag = { action: 'drag', ...at, toX: 60, toY: 40 };
const scroll = (by) => ({ action: 'scroll', ...at, by });

/** Each row is a name, its arguments, and the actions that they stand for. */
function expectAll(wrap, rows) {
  for (const [name, args, ...actions] of rows)
    expect.soft(read(wrap(name, args)), `${name} ${JSON.stringify(args)}`).toEqual(actions);
}

test("each of OpenAI's actions is translated", () => {
  const via = [{ x: 30, y: 30 }];
  const rows = [
    ['click', { ...at, button: 'left', keys: null }, click({ button: 'left' })],
    ['click', { ...at, button: 'right' }, click({ button: 'right' })],
    [
      'click',
      { ...at, button: 'wheel', keys: ['CTRL'] },
      click({ button: 'middle', modifiers: ['Control'] }),
    ],
    ['click', { ...at, button: 'back' }, { action: 'back' }],
    ['click', { ...at, button: 'forward' }, { action: 'forward' }],
    ['double_click', at, click({ count: 2 })],
    ['move', at, { action: 'hover', ...at }],
    ['drag', { path: [at, ...via, { x: 60, y: 40 }] }, { ...drag, via }],
    ['scroll', { ...at, scroll_x: -5, scroll_y: 70 }, scroll({ x: -5, y: 70 })],
    ['keypress', { keys: ['ENTER'] }, press('Enter')],
    ['keypress', { keys: ['A'] }, press('a')],
    ['keypress', { keys: ['CTRL', 'A'] }, press('Control+a')],
    ['keypress', { keys: ['CTRL', '+'] }, press('Control++')],
    ['keypress', { keys: ['SHIFT', 'ARROWDOWN'] }, press('Shift+ArrowDown')],
    ['type', { text: 'ä b' }, typed],
    ['wait', {}, { action: 'wait' }],
    ['screenshot', {}, { action: 'observe' }],
  ];
  expectAll((type, args) => ({ type, ...args }), rows);
  expectAll((type, args) => ({ type: 'computer_call', action: { type, ...args } }), rows);
});

test("each of Anthropic's actions is translated, from the toolset and the older tool", () => {
  const coordinate = [20, 10];
  const wheel = (scroll_direction) => ({ coordinate, scroll_direction, scroll_amount: 3 });
  const rows = [
    [
      'left_click',
      { coordinate, text: 'shift' },
      click({ button: 'left', count: 1, modifiers: ['Shift'] }),
    ],
    ['left_click', { coordinate: null }, { action: 'click', button: 'left', count: 1 }],
    ['right_click', { coordinate }, click({ button: 'right', count: 1 })],
    ['middle_click', { coordinate }, click({ button: 'middle', count: 1 })],
    ['double_click', { coordinate }, click({ button: 'left', count: 2 })],
    ['triple_click', { coordinate }, click({ button: 'left', count: 3 })],
    ['mouse_move', { coordinate }, { action: 'hover', ...at }],
    ['left_mouse_down', {}, { action: 'mouseDown' }],
    ['left_mouse_up', {}, { action: 'mouseUp' }],
    ['left_click_drag', { start_coordinate: coordinate, coordinate: [60, 40] }, drag],
    ['scroll', wheel('down'), scroll({ y: 300 })],
    ['scroll', wheel('left'), scroll({ x: -300 })],
    ['type', { text: 'ä b' }, typed],
    ['key', { text: 'Return' }, press('Enter')],
    ['key', { text: 'Page_Down', repeat: 3 }, press('PageDown', { repeat: 3 })],
    ['key', { text: 'ctrl+a BackSpace' }, press('Control+a'), press('Backspace')],
    [
      'hold_key',
      { text: 'shift', duration: 2 },
      { action: 'keyDown', key: 'Shift' },
      { action: 'wait', seconds: 2 },
      { action: 'keyUp', key: 'Shift' },
    ],
    ['wait', { duration: 2 }, { action: 'wait', seconds: 2 }],
    [
      'zoom',
      { region: [20, 10, 60, 40] },
      { action: 'observe', zoom: { ...at, width: 40, height: 30 } },
    ],
    ['screenshot', {}, { action: 'observe' }],
    ['cursor_position', {}, { action: 'observe', pointer: true }],
  ];
  expectAll((name, input) => ({ type: 'tool_use', toolset_name: 'computer', name, input }), rows);
  expectAll(
    (action, input) => ({ type: 'tool_use', name: 'computer', input: { action, ...input } }),
    rows,
  );
  expectAll((action, input) => ({ action, ...input }), rows);
});

test("Anthropic's coordinates are scaled back to the viewport", () => {
  const ends = { start_coordinate: [10, 5], coordinate: [30, 20] };
  expect(fromAnthropic('left_click_drag', ends, 2)).toEqual([drag]);
  const [{ zoom }] = fromAnthropic('zoom', { region: [10, 5, 30, 20] }, 2);
  expect(zoom).toEqual({ ...at, width: 40, height: 30 });
});

test("each of Gemini's actions is translated, from thousandths of the screen", () => {
  const xy = { x: 10, y: 20 };
  const clears = [press('ControlOrMeta+a'), press('Delete')];
  const rows = [
    ['click', { ...xy, intent: 'Open it.' }, click()],
    ['click', { x: 1000, y: 1000 }, click({ x: 1999, y: 499 })],
    ['double_click', xy, click({ count: 2 })],
    ['triple_click', xy, click({ count: 3 })],
    ['middle_click', xy, click({ button: 'middle' })],
    ['right_click', xy, click({ button: 'right' })],
    ['move', xy, { action: 'hover', ...at }],
    ['mouse_down', xy, { action: 'mouseDown', ...at }],
    ['mouse_up', xy, { action: 'mouseUp', ...at }],
    ['type', { text: 'ä b' }, typed],
    ['type', { text: 'ä b', press_enter: true }, typed, press('Enter')],
    ['scroll', { ...xy, direction: 'down' }, scroll({ y: 300 })],
    ['scroll', { ...xy, direction: 'up', magnitude_in_pixels: 70 }, scroll({ y: -70 })],
    ['scroll', { ...xy, direction: 'right', magnitude: 100 }, scroll({ x: 200 })],
    ['drag_and_drop', { start_x: 10, start_y: 20, end_x: 30, end_y: 80 }, drag],
    ['hotkey', { keys: ['Control', 'A'] }, press('Control+a')],
    ['press_key', { key: 'enter' }, press('Enter')],
    ['key_down', { key: 'shift' }, { action: 'keyDown', key: 'Shift' }],
    ['key_up', { key: 'shift' }, { action: 'keyUp', key: 'Shift' }],
    ['wait', { seconds: 2 }, { action: 'wait', seconds: 2 }],
    ['navigate', { url: '/a' }, { action: 'navigate', url: '/a' }],
    ['go_back', undefined, { action: 'back' }],
    ['go_forward', {}, { action: 'forward' }],
    ['take_screenshot', {}, { action: 'observe' }],
    // The older models' names.
    ['click_at', xy, click()],
    ['hover_at', xy, { action: 'hover', ...at }],
    ['type_text_at', { ...xy, text: 'ä b' }, click(), ...clears, typed, press('Enter')],
    [
      'type_text_at',
      { ...xy, text: 'ä b', press_enter: false, clear_before_typing: false },
      click(),
      typed,
    ],
    ['scroll_at', { ...xy, direction: 'up' }, scroll({ y: -400 })],
    ['scroll_document', { direction: 'down' }, { action: 'scroll', by: { y: 400 } }],
    ['drag_and_drop', { ...xy, destination_x: 30, destination_y: 80 }, drag],
    ['key_combination', { keys: 'Control+C' }, press('Control+c')],
    ['wait_5_seconds', {}, { action: 'wait', seconds: 5 }],
    ['open_web_browser', {}, { action: 'observe' }],
  ];
  expectAll((name, args) => ({ functionCall: { name, args } }), rows);
  expectAll((name, args) => ({ function_call: { name, args }, text: null }), rows);
  expectAll((name, args) => ({ type: 'function_call', name, arguments: args }), rows);
});

test("a model's whole reply is a batch, whose words are left out", () => {
  const text = 'ä b';
  const call = { type: 'computer_call', actions: [{ type: 'type', text }, { type: 'wait' }] };
  const uses = [
    { name: 'type', input: { text } },
    { name: 'wait', input: {} },
  ];
  for (const reply of [
    [{ type: 'reasoning' }, { type: 'message' }, call],
    [
      { type: 'thinking' },
      { type: 'text', text },
      ...uses.map((use) => ({ type: 'tool_use', ...use })),
    ],
    [{ text }, ...uses.map(({ name, input: args }) => ({ functionCall: { name, args } }))],
  ]) {
    expect(read(reply)).toEqual([typed, { action: 'wait' }]);
    expect(read({ actions: reply })).toEqual([typed, { action: 'wait' }]);
  }
});

test('what is no action is refused with a reason', () => {
  for (const [given, reason] of [
    [{ type: 'click', button: 'left' }, /x/],
    [{ type: 'keypress', keys: ['HYPER'] }, /is no key/],
    [{ type: 'tool_use', name: 'bash', input: {} }, /"bash" is no action/],
    [{ name: 'click', args: { x: 1001, y: 0 } }, /1000/],
    [{ name: 'search' }, /no search engine/],
    [{ name: 'constructor' }, /is no action/],
    [[{ type: 'text', text: 'Done.' }], /no action in it/],
    [Array(101).fill({ type: 'wait' }), /at most 100/],
  ])
    expect(() => read(given)).toThrow(reason);
});
