import { z } from 'zod';
import type { Action } from '../action.ts';
import type { Viewport } from '../viewport.ts';
import { directionSchema, towards } from './direction.ts';
import { pressOf } from './openai.ts';

type Translate = (args: unknown, viewport: Viewport) => Action[];

const DEFAULT_MAGNITUDE = 800;

const thousandths = z.number().min(0).max(1000);
const keyed = z.object({ key: z.string() });
const typing = z.object({ text: z.string(), press_enter: z.boolean().optional() });
const chord = z.object({
  keys: z.union([z.string().transform((keys) => [keys]), z.array(z.string()).min(1)]),
});

/** Its coordinates are thousandths of the screen. */
function pointOf(args: unknown, { width, height }: Viewport): { x: number; y: number } {
  const { x, y } = z.object({ x: thousandths, y: thousandths }).parse(args);
  return {
    x: Math.min((x * width) / 1000, width - 1),
    y: Math.min((y * height) / 1000, height - 1),
  };
}

function pointer(
  action: 'click' | 'hover' | 'mouseDown' | 'mouseUp',
  more: { button?: 'right' | 'middle'; count?: number } = {},
): Translate {
  return (args, viewport) => [{ action, ...pointOf(args, viewport), ...more }];
}

const scroll: Translate = (args, viewport) => {
  const { direction, magnitude, x } = z
    .object({
      direction: directionSchema,
      magnitude: z.number().default(DEFAULT_MAGNITUDE),
      x: z.unknown().optional(),
    })
    .parse(args);
  const side = direction === 'left' || direction === 'right' ? viewport.width : viewport.height;
  const at = x === undefined ? {} : pointOf(args, viewport);
  return [{ action: 'scroll', ...at, by: towards(direction, (magnitude * side) / 1000) }];
};

const type: Translate = (args) => {
  const { text, press_enter } = typing.parse(args);
  return [{ action: 'type', text }, ...(press_enter ? [pressOf(['Enter'])] : [])];
};

const ACTIONS = new Map<string, Translate>(
  Object.entries<Translate>({
    click: pointer('click'),
    click_at: pointer('click'),
    double_click: pointer('click', { count: 2 }),
    triple_click: pointer('click', { count: 3 }),
    middle_click: pointer('click', { button: 'middle' }),
    right_click: pointer('click', { button: 'right' }),
    move: pointer('hover'),
    hover_at: pointer('hover'),
    mouse_down: pointer('mouseDown'),
    mouse_up: pointer('mouseUp'),
    type,
    type_text_at(args, viewport) {
      const { clear_before_typing: clears } = z
        .object({ clear_before_typing: z.boolean().default(true) })
        .parse(args);
      const clearing = clears ? [pressOf(['ControlOrMeta+a']), pressOf(['Delete'])] : [];
      return [...pointer('click')(args, viewport), ...clearing, ...type(args, viewport)];
    },
    scroll,
    scroll_at: scroll,
    scroll_document: scroll,
    drag_and_drop(args, viewport) {
      const end = z.object({ destination_x: thousandths, destination_y: thousandths }).parse(args);
      const to = pointOf({ x: end.destination_x, y: end.destination_y }, viewport);
      return [{ action: 'drag', ...pointOf(args, viewport), toX: to.x, toY: to.y }];
    },
    hotkey: (args) => [pressOf(chord.parse(args).keys)],
    key_combination: (args) => [pressOf(chord.parse(args).keys)],
    press_key: (args) => [{ action: 'press', ...keyed.parse(args) }],
    key_down: (args) => [{ action: 'keyDown', ...keyed.parse(args) }],
    key_up: (args) => [{ action: 'keyUp', ...keyed.parse(args) }],
    wait: (args) => [
      { action: 'wait', ...z.object({ seconds: z.number().optional() }).parse(args) },
    ],
    wait_5_seconds: () => [{ action: 'wait', seconds: 5 }],
    navigate: (args) => [{ action: 'navigate', ...z.object({ url: z.string() }).parse(args) }],
    go_back: () => [{ action: 'back' }],
    go_forward: () => [{ action: 'forward' }],
    take_screenshot: () => [{ action: 'observe' }],
    open_web_browser: () => [{ action: 'observe' }],
    search() {
      throw new Error('this browser has no search engine');
    },
  }),
);

export function fromGemini(name: string, args: unknown, viewport: Viewport): Action[] {
  const translate = ACTIONS.get(name);
  if (!translate) throw new Error(`"${name}" is no action of Gemini's computer use`);
  return translate(args ?? {}, viewport);
}
