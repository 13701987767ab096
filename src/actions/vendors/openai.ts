import { z } from 'zod';
import type { Action } from '../action.ts';

const point = z.object({ x: z.number(), y: z.number() });
const held = { keys: z.array(z.string()).nullish() };
const pointed = { ...point.shape, ...held };

const schema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('click'),
    button: z.enum(['left', 'right', 'wheel', 'back', 'forward']).default('left'),
    ...pointed,
  }),
  z.object({ type: z.literal('double_click'), ...pointed }),
  z.object({ type: z.literal('move'), ...pointed }),
  z.object({ type: z.literal('drag'), path: z.array(point).min(2), ...held }),
  z.object({
    type: z.literal('scroll'),
    scroll_x: z.number().default(0),
    scroll_y: z.number().default(0),
    ...pointed,
  }),
  z.object({ type: z.literal('keypress'), keys: z.array(z.string()).min(1) }),
  z.object({ type: z.literal('type'), text: z.string() }),
  z.object({ type: z.literal('wait') }),
  z.object({ type: z.literal('screenshot') }),
]);

/** The keys of one chord. A capital letter among them names its key, and asks for no Shift. */
export function pressOf(keys: readonly string[]): Action {
  const [only = ''] = keys;
  return {
    action: 'press',
    key:
      keys.length > 1 ? keys.join('+') : only.replace(/^[A-Z]$/, (letter) => letter.toLowerCase()),
  };
}

/** One action of a `computer_call`. Its coordinates are pixels of the screenshot. */
export function fromOpenAi(given: unknown): Action {
  const call = schema.parse(given);
  const modifiers = ('keys' in call && call.keys) || undefined;
  const at = 'x' in call ? { x: call.x, y: call.y, modifiers } : {};
  switch (call.type) {
    case 'click':
      if (call.button === 'back' || call.button === 'forward') return { action: call.button };
      return { action: 'click', ...at, button: call.button === 'wheel' ? 'middle' : call.button };
    case 'double_click':
      return { action: 'click', ...at, count: 2 };
    case 'move':
      return { action: 'hover', ...at };
    case 'drag': {
      const [from, to] = [call.path[0], call.path.at(-1)];
      return {
        action: 'drag',
        ...from,
        via: call.path.slice(1, -1),
        toX: to?.x,
        toY: to?.y,
        modifiers,
      };
    }
    case 'scroll':
      return { action: 'scroll', ...at, by: { x: call.scroll_x, y: call.scroll_y } };
    case 'keypress':
      return pressOf(call.keys);
    case 'type':
      return { action: 'type', text: call.text };
    case 'wait':
      return { action: 'wait' };
    case 'screenshot':
      return { action: 'observe' };
  }
}
