import { z } from 'zod';
import type { Action } from '../action.ts';
import type { Viewport } from '../viewport.ts';
import { directionSchema, towards } from './direction.ts';
import { pressOf } from './openai.ts';

type Translate = (args: unknown, viewport: Viewport) => Action[];

const DEFAULT_SCROLL = { pixels: 300, thousandths: 800 };

const thousandths = z.number().min(0).max(1000);
const keyed = z.object({ key: z.string() });
const typing = z.object({ text: z.string(), press_enter: z.boolean().optional() });
const wheel = z.object({
  direction: directionSchema,
  magnitude: z.number().optional(),
  magnitude_in_pixels: z.number().optional(),
  x: z.unknown().optional(),
});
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

/** The newer models give a distance in pixels, and the older ones in thousandths. */
function scroll(unit: keyof typeof DEFAULT_SCROLL): Translate {
  return (args, viewport) => {
    const { direction, magnitude, magnitude_in_pixels, x } = wheel.parse(args);
    const side = direction === 'left' || direction === 'right' ? viewport.width : viewport.height;
    const pixels =
      magnitude === undefined && unit === 'pixels'
        ? DEFAULT_SCROLL.pixels
        : ((magnitude ?? DEFAULT_SCROLL.thousandths) * side) / 1000;
    const at = x === undefined ? {} : pointOf(args, viewport);
    return [{ action: 'scroll', ...at, by: towards(direction, magnitude_in_pixels ?? pixels) }];
  };
}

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
      const on = z.boolean().default(true);
      const { clear_before_typing: clears, ...typed } = typing
        .extend({ clear_before_typing: on, press_enter: on })
        .parse(args);
      const clearing = clears ? [pressOf(['ControlOrMeta+a']), pressOf(['Delete'])] : [];
      return [...pointer('click')(args, viewport), ...clearing, ...type(typed, viewport)];
    },
    scroll: scroll('pixels'),
    scroll_at: scroll('thousandths'),
    scroll_document: scroll('thousandths'),
    drag_and_drop(args, viewport) {
      const ends = z.record(z.string(), z.unknown()).parse(args);
      const from = pointOf({ x: ends.start_x ?? ends.x, y: ends.start_y ?? ends.y }, viewport);
      const to = pointOf(
        { x: ends.end_x ?? ends.destination_x, y: ends.end_y ?? ends.destination_y },
        viewport,
      );
      return [{ action: 'drag', ...from, toX: to.x, toY: to.y }];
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
