import { z } from 'zod';
import { agentReportSchema } from '../results/report.ts';
import { chordOf } from '../steps/keys.ts';
import { dialogReply, targetSchema } from '../steps/step.ts';

export const LONGEST_WAIT_S = 30;
const LONGEST_TEXT = 100_000;
/** Each character takes two key events. */
const LONGEST_TYPING = 2000;

const pixel = z.number();
const point = z.object({ x: pixel, y: pixel });
const text = z.string().max(LONGEST_TEXT);
const key = z
  .string()
  .transform(chordOf)
  .pipe(z.string('is no key, such as "Enter", "a" or "Control+a"'));

/** A ref of the latest snapshot, a role and name, or a pixel of the viewport. */
const place = {
  ref: z
    .string()
    .regex(/^(?:f\d+)?e\d+$/, 'must be a ref of the snapshot, such as "e5"')
    .optional(),
  target: targetSchema.optional(),
  x: pixel.optional(),
  y: pixel.optional(),
};

const mouse = {
  ...place,
  button: z.enum(['left', 'right', 'middle']).optional(),
  /** Keys that are held meanwhile. */
  modifiers: z.array(key).optional(),
};

/** What a planner's decision may carry besides. */
const common = {
  /** Replies to the native dialogs that the action opens, in order. Any other stays open. */
  dialog: z.union([dialogReply, z.array(dialogReply)]).optional(),
  thought: z.string().optional(),
  usage: z.unknown().optional(),
  /** Only `wait` heeds it, since an action has no postcondition. */
  expect: z.looseObject({ text: z.unknown(), noText: z.unknown() }).partial().optional(),
};

function action<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<{ action: z.ZodLiteral<Name> } & typeof common & Shape, z.core.$strict> {
  return z.strictObject({ action: z.literal(name), ...common, ...shape });
}

export const actionSchema = z.discriminatedUnion('action', [
  action('click', {
    ...mouse,
    double: z.boolean().optional(),
    count: z.int().min(1).max(3).optional(),
  }),
  action('download', mouse),
  action('hover', mouse),
  action('mouseDown', mouse),
  action('mouseUp', mouse),
  action('drag', {
    ...mouse,
    toRef: place.ref,
    to: place.target,
    toX: place.x,
    toY: place.y,
    /** Pixels to pass on the way. */
    via: z.array(point).max(200).optional(),
  }),
  action('scroll', { ...mouse, by: point.partial().strict().optional() }),
  action('fill', { ...place, value: text }),
  action('select', { ...place, value: z.union([text, z.array(text)]) }),
  action('check', { ...place, checked: z.boolean().optional() }),
  action('upload', { ...place, files: z.array(z.string()) }),
  action('type', { ...place, text: z.string().max(LONGEST_TYPING) }),
  action('press', { ...place, key, repeat: z.int().min(1).max(100).optional() }),
  action('keyDown', { key }),
  action('keyUp', { key }),
  action('dialog', dialogReply.shape),
  action('navigate', { url: z.string().min(1) }),
  action('back', {}),
  action('forward', {}),
  action('reload', {}),
  action('newTab', { url: z.string().min(1).optional() }),
  action('switchTab', { tab: z.union([z.int().nonnegative(), z.string().min(1)]).optional() }),
  action('closeTab', { tab: z.int().nonnegative().optional() }),
  action('wait', { seconds: z.number().nonnegative().optional() }),
  action('observe', {
    /** Asks where the pointer is. */
    pointer: z.boolean().optional(),
    /** Enlarges this part of the viewport in the screenshot. */
    zoom: z
      .object({ x: pixel, y: pixel, width: pixel.positive(), height: pixel.positive() })
      .optional(),
  }),
  action('finish', {
    status: agentReportSchema.shape.status.optional(),
    message: z.string().optional(),
    answer: agentReportSchema.shape.answer,
  }),
]);

/** What an outside agent asks our browser to do. It has no postcondition and no recovery. */
export type Action = z.input<typeof actionSchema>;
export type ActionOf<Name extends Action['action']> = Extract<Action, { action: Name }>;
export type Place = Pick<ActionOf<'fill'>, keyof typeof place>;

export function namesElement(action: Action): boolean {
  const { ref, target, toRef, to } = action as ActionOf<'drag'>;
  return (ref ?? target ?? toRef ?? to) !== undefined;
}
