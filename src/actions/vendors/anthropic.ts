import { z } from 'zod';
import type { Action } from '../action.ts';
import { directionSchema, towards } from './direction.ts';

const PIXELS_A_NOTCH = 100;

const coordinate = z.tuple([z.number(), z.number()]);
const pointer = z.object({ coordinate: coordinate.nullish(), text: z.string().nullish() });
const duration = z.number().nonnegative();
const worded = z.object({ text: z.string() });

/** `scale` is the viewport's pixels to one of the screenshot's. */
type Translate = (input: unknown, scale: number) => Action[];

function placeOf(input: unknown, scale: number): { x?: number; y?: number; modifiers?: string[] } {
  const { coordinate: at, text } = pointer.parse(input);
  return { ...(at && { x: at[0] * scale, y: at[1] * scale }), ...(text && { modifiers: [text] }) };
}

function click(button: 'left' | 'right' | 'middle', count = 1): Translate {
  return (input, scale) => [{ action: 'click', ...placeOf(input, scale), button, count }];
}

export const ANTHROPIC_ACTIONS = new Map<string, Translate>(
  Object.entries<Translate>({
    left_click: click('left'),
    right_click: click('right'),
    middle_click: click('middle'),
    double_click: click('left', 2),
    triple_click: click('left', 3),
    mouse_move: (input, scale) => [{ action: 'hover', ...placeOf(input, scale) }],
    left_mouse_down: (input, scale) => [{ action: 'mouseDown', ...placeOf(input, scale) }],
    left_mouse_up: (input, scale) => [{ action: 'mouseUp', ...placeOf(input, scale) }],
    left_click_drag(input, scale) {
      const { start_coordinate } = z
        .object({ start_coordinate: coordinate.nullish() })
        .parse(input);
      const { x: toX, y: toY, modifiers } = placeOf(input, scale);
      return [
        {
          action: 'drag',
          ...placeOf({ coordinate: start_coordinate }, scale),
          toX,
          toY,
          modifiers,
        },
      ];
    },
    scroll(input, scale) {
      const wheel = z
        .object({ scroll_direction: directionSchema, scroll_amount: z.number() })
        .parse(input);
      const by = towards(wheel.scroll_direction, wheel.scroll_amount * PIXELS_A_NOTCH);
      return [{ action: 'scroll', ...placeOf(input, scale), by }];
    },
    type: (input) => [{ action: 'type', text: worded.parse(input).text }],
    key(input) {
      const { text, repeat } = worded.extend({ repeat: z.int().nullish() }).parse(input);
      // As in xdotool, a space separates one chord from the next.
      const keys = text.trim() ? text.trim().split(/(?<!\+\s*)\s+(?!\s*\+)/) : [text];
      return keys.map((key) => ({ action: 'press', key, repeat: repeat ?? undefined }));
    },
    hold_key(input) {
      const { text: key, duration: seconds } = worded.extend({ duration }).parse(input);
      return [
        { action: 'keyDown', key },
        { action: 'wait', seconds },
        { action: 'keyUp', key },
      ];
    },
    wait: (input) => [
      {
        action: 'wait',
        seconds: z.object({ duration: duration.optional() }).parse(input).duration,
      },
    ],
    zoom(input, scale) {
      const corners = z.object({ region: z.array(z.number()).length(4) }).parse(input).region;
      const [x = 0, y = 0, right = 0, bottom = 0] = corners.map((side) => side * scale);
      return [{ action: 'observe', zoom: { x, y, width: right - x, height: bottom - y } }];
    },
    screenshot: () => [{ action: 'observe' }],
    cursor_position: () => [{ action: 'observe', pointer: true }],
  }),
);

/** The name of a `tool_use` block's action. The older tool has one name, and the action in its input. */
export function anthropicName(name: string, input: unknown): string {
  return z.object({ action: z.string() }).safeParse(input).data?.action ?? name;
}

export function fromAnthropic(tool: string, input: unknown, scale = 1): Action[] {
  const name = anthropicName(tool, input);
  const translate = ANTHROPIC_ACTIONS.get(name);
  if (!translate) throw new Error(`"${name}" is no action of Anthropic's computer tool`);
  return translate(input ?? {}, scale);
}
