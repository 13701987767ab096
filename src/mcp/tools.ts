import { z } from 'zod';
import type { Action } from '../actions/action.ts';
import type { Controller } from '../actions/controller.ts';
import type { ViewOptions } from '../actions/screen.ts';
import { findIn, subtree } from './snapshot-parts.ts';
import type { ToolSet } from './tool-sets.ts';

/** What one call asks for. */
export interface ToolPlan {
  actions?: Action[];
  /** Work that is no action. Its result is shown. */
  run?: (controller: Controller) => Promise<string>;
  /** What the reply shows. By default that is what the tool's own set works by. */
  view?: ViewOptions;
  narrow?: (snapshot: string) => string;
}

export interface BrowserTool {
  name: string;
  /** Without one, it is in every set. */
  set?: ToolSet;
  description: string;
  input: z.ZodObject;
  isReadOnly: boolean;
  plan(input: unknown): ToolPlan;
}

function tool<Shape extends z.ZodRawShape>(
  name: string,
  set: ToolSet | undefined,
  description: string,
  shape: Shape,
  plan: (input: z.output<z.ZodObject<Shape>>) => ToolPlan | Action[],
): BrowserTool {
  const input = z.object(shape);
  return {
    name: `browser_${name}`,
    set,
    description,
    input,
    isReadOnly: ['snapshot', 'find', 'take_screenshot', 'wait_for'].includes(name),
    plan(given) {
      const planned = plan(input.parse(given));
      return Array.isArray(planned) ? { actions: planned } : planned;
    },
  };
}

const target = z
  .string()
  .transform((ref) => ref.replace(/^\[?ref=|\]$/g, ''))
  .describe('A ref from the latest snapshot, such as e5');
const words = z.string().optional().describe('What the element is, in words');
const element = { element: words, target };
const button = z.enum(['left', 'right', 'middle']).optional();
const pixel = { x: z.number(), y: z.number() };
const ENTER: Action = { action: 'press', key: 'Enter' };

const formField = z.object({
  ...element,
  name: z.string().optional(),
  type: z.enum(['textbox', 'checkbox', 'radio', 'combobox', 'slider']),
  value: z
    .string()
    .describe('For a checkbox or radio "true" or "false"; for a combobox the text of the option'),
});

function fieldAction({ target: ref, type, value }: z.output<typeof formField>): Action {
  if (type === 'checkbox' || type === 'radio')
    return { action: 'check', ref, checked: value.toLowerCase() === 'true' };
  return { action: type === 'combobox' ? 'select' : 'fill', ref, value };
}

async function evaluate(
  source: string,
  ref: string | undefined,
  controller: Controller,
): Promise<string> {
  const { page } = controller.tabs;
  const call = `async (element) => { const value = (${source}\n); return typeof value === 'function' ? value(element) : value; }`;
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- It is never called here. Its text goes to the page.
  const sent = new Function('element', `return (${call})(element)`) as (
    element: unknown,
  ) => unknown;
  const result = await controller.settled(() =>
    controller.tabs.unlessDialog(async () =>
      ref === undefined
        ? page.evaluate(sent, undefined)
        : (await controller.elements.hold({ ref })).evaluate(sent),
    ),
  );
  return JSON.stringify(result, null, 2) ?? 'undefined';
}

/** Named as in `@playwright/mcp`, so that a prompt which was written for that works here. */
export const BROWSER_TOOLS: BrowserTool[] = [
  tool(
    'snapshot',
    'snapshot',
    'Read the page as an accessibility tree. Its refs name elements for the other tools.',
    {
      target: target.optional(),
      depth: z.int().nonnegative().optional(),
      boxes: z.boolean().optional(),
    },
    ({ target: ref, depth, boxes }) => ({
      view: { snapshot: { boxes } },
      narrow: (whole) => subtree(whole, ref, depth),
    }),
  ),
  tool(
    'find',
    'snapshot',
    'Search the snapshot for a text or a regular expression, and show the matches with their refs.',
    { text: z.string().optional(), regex: z.string().optional() },
    (query) => ({ narrow: (whole) => findIn(whole, query) }),
  ),
  tool(
    'click',
    'snapshot',
    'Click an element.',
    {
      ...element,
      doubleClick: z.boolean().optional(),
      button,
      modifiers: z.array(z.enum(['Alt', 'Control', 'ControlOrMeta', 'Meta', 'Shift'])).optional(),
    },
    (click) => [
      {
        action: 'click',
        ref: click.target,
        double: click.doubleClick,
        button: click.button,
        modifiers: click.modifiers,
      },
    ],
  ),
  tool(
    'type',
    undefined,
    "Replace a field's text. With no target, or slowly, it types key by key at the caret.",
    {
      element: words,
      target: target.optional(),
      text: z.string(),
      submit: z.boolean().optional().describe('Press Enter afterwards'),
      slowly: z.boolean().optional(),
    },
    ({ target: ref, text, submit, slowly }) => [
      ref === undefined || slowly
        ? { action: 'type', ref, text }
        : { action: 'fill', ref, value: text },
      ...(submit ? [ENTER] : []),
    ],
  ),
  tool(
    'fill_form',
    'snapshot',
    'Fill several fields in one call.',
    { fields: z.array(formField).min(1) },
    ({ fields }) => fields.map(fieldAction),
  ),
  tool(
    'select_option',
    'snapshot',
    'Choose options of a list by their text.',
    { ...element, values: z.array(z.string()) },
    ({ target: ref, values }) => [{ action: 'select', ref, value: values }],
  ),
  tool('hover', 'snapshot', 'Move the pointer over an element.', element, ({ target: ref }) => [
    { action: 'hover', ref },
  ]),
  tool(
    'drag',
    'snapshot',
    'Drag one element onto another.',
    { startElement: words, startTarget: target, endElement: words, endTarget: target },
    ({ startTarget, endTarget }) => [{ action: 'drag', ref: startTarget, toRef: endTarget }],
  ),
  tool(
    'press_key',
    undefined,
    'Press a key or a chord, such as PageDown or Control+a.',
    { key: z.string() },
    ({ key }) => [{ action: 'press', key }],
  ),
  tool('navigate', undefined, 'Open an address in this tab.', { url: z.string() }, ({ url }) => [
    { action: 'navigate', url },
  ]),
  tool('navigate_back', undefined, 'Go back one page.', {}, () => [{ action: 'back' }]),
  tool(
    'wait_for',
    undefined,
    'Wait for a text to come or go, or for some seconds, at most 30.',
    { time: z.number().optional(), text: z.string().optional(), textGone: z.string().optional() },
    ({ time, text, textGone }) => [
      { action: 'wait', seconds: time, expect: { text, noText: textGone } },
    ],
  ),
  tool(
    'tabs',
    undefined,
    'List, open, close or select a tab.',
    {
      action: z.enum(['list', 'new', 'close', 'select']),
      index: z.int().optional(),
      url: z.string().optional(),
    },
    ({ action, index: tab, url }) => {
      if (action === 'list') return { view: {} };
      return [
        action === 'new'
          ? { action: 'newTab', url }
          : { action: action === 'close' ? 'closeTab' : 'switchTab', tab },
      ];
    },
  ),
  tool(
    'handle_dialog',
    undefined,
    'Answer the dialog that is open.',
    { accept: z.boolean(), promptText: z.string().optional() },
    ({ accept, promptText }) => [{ action: 'dialog', accept, text: promptText }],
  ),
  tool(
    'file_upload',
    undefined,
    "Give files to the file chooser that a click has opened. They are the task's own, by name or path. With none, it is cancelled.",
    { paths: z.array(z.string()).optional() },
    ({ paths = [] }) => [{ action: 'upload', files: paths }],
  ),
  tool(
    'take_screenshot',
    'vision',
    'Take a picture of the viewport. Its pixels are the coordinates of the mouse tools.',
    { type: z.enum(['png', 'jpeg']).optional(), fullPage: z.boolean().optional() },
    ({ type = 'png', fullPage }) => ({ view: { screenshot: { type, fullPage } } }),
  ),
  tool(
    'mouse_click_xy',
    'vision',
    'Click at a pixel.',
    { ...pixel, button, clickCount: z.int().optional() },
    ({ clickCount, ...click }) => [{ action: 'click', ...click, count: clickCount }],
  ),
  tool('mouse_move_xy', 'vision', 'Move the pointer to a pixel.', pixel, (point) => [
    { action: 'hover', ...point },
  ]),
  tool(
    'mouse_drag_xy',
    'vision',
    'Drag from one pixel to another.',
    { startX: z.number(), startY: z.number(), endX: z.number(), endY: z.number() },
    ({ startX, startY, endX, endY }) => [
      { action: 'drag', x: startX, y: startY, toX: endX, toY: endY },
    ],
  ),
  tool('mouse_down', 'vision', 'Press a mouse button, and hold it.', { button }, (mouse) => [
    { action: 'mouseDown', ...mouse },
  ]),
  tool('mouse_up', 'vision', 'Release a mouse button.', { button }, (mouse) => [
    { action: 'mouseUp', ...mouse },
  ]),
  tool(
    'mouse_wheel',
    'vision',
    'Scroll what is under the pointer, by pixels.',
    { deltaX: z.number().default(0), deltaY: z.number().default(0) },
    ({ deltaX, deltaY }) => [{ action: 'scroll', by: { x: deltaX, y: deltaY } }],
  ),
  tool(
    'evaluate',
    'evaluate',
    'Run a JavaScript function in the page. With a target, it gets that element.',
    { function: z.string(), element: words, target: target.optional() },
    (script) => ({
      run: (controller) => evaluate(script.function, script.target, controller),
      view: {},
    }),
  ),
];

export function toolsIn(sets: readonly ToolSet[]): BrowserTool[] {
  return BROWSER_TOOLS.filter(({ set }) => !set || sets.includes(set));
}
