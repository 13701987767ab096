import { z } from 'zod';
import { chordOf } from './keys.ts';

/** A string matches whole, ignoring case, spacing and a trailing `:` or `*`. */
export type Name = string | RegExp;

/** A control as a person would point it out: what it is, what it says and where it stands. */
export interface Target {
  role: string;
  name?: Name;
  /** A container that holds it: a dialog, a form, a row. Its name may be a part of its text. */
  within?: Target;
  /** Text beside it. The candidate closest to that text wins. */
  near?: Name;
}

const name = z.union([z.string().min(1), z.instanceof(RegExp)]);

export const targetSchema: z.ZodType<Target, Target> = z.strictObject({
  role: z.string().min(1),
  name: name.optional(),
  within: z.lazy(() => targetSchema).optional(),
  near: name.optional(),
});

const target = targetSchema;

const postcondition = z
  .strictObject({
    text: name,
    noText: name,
    visible: target,
    hidden: target,
    url: name,
    title: name,
    tabs: z.int().positive(),
    download: name,
    dialog: name,
    /** The page changed, or a request was answered. It is the least that a click should do. */
    changed: z.literal(true),
    // These describe the step's own target, or the control that `of` names.
    value: z.union([z.string(), z.instanceof(RegExp)]),
    checked: z.boolean(),
    selected: z.boolean(),
    expanded: z.boolean(),
    inView: z.boolean(),
    of: target,
  })
  .partial()
  .refine(
    (parts) => Object.entries(parts).some(([part, value]) => part !== 'of' && value !== undefined),
    'needs at least one postcondition, such as { text: "Saved" }',
  );

export const dialogReply = z.strictObject({ accept: z.boolean(), text: z.string().optional() });

const common = {
  expect: postcondition,
  /** Replies to the native dialogs that the action opens, in order. Any other is dismissed. */
  dialog: z.union([dialogReply, z.array(dialogReply)]).optional(),
};

export const stepSchema = z.discriminatedUnion('action', [
  z.strictObject({ action: z.literal('click'), target, double: z.boolean().optional(), ...common }),
  z.strictObject({ action: z.literal('fill'), target, value: z.string(), ...common }),
  z.strictObject({
    action: z.literal('select'),
    target,
    value: z.union([z.string(), z.array(z.string())]),
    ...common,
  }),
  z.strictObject({
    action: z.literal('check'),
    target,
    checked: z.boolean().optional(),
    ...common,
  }),
  z.strictObject({
    action: z.literal('press'),
    target: target.optional(),
    key: z
      .string()
      .transform(chordOf)
      .pipe(z.string('is no key, such as "Enter", "a" or "Control+a"')),
    ...common,
  }),
  z.strictObject({ action: z.literal('hover'), target, ...common }),
  z.strictObject({ action: z.literal('drag'), target, to: target, ...common }),
  z.strictObject({
    action: z.literal('upload'),
    target,
    files: z.array(z.string().min(1)).min(1),
    ...common,
  }),
  z.strictObject({ action: z.literal('download'), target, ...common }),
  z.strictObject({
    action: z.literal('scroll'),
    target: target.optional(),
    by: z.strictObject({ x: z.number().optional(), y: z.number().optional() }).optional(),
    ...common,
  }),
  z.strictObject({ action: z.literal('navigate'), url: z.string().min(1), ...common }),
  z.strictObject({ action: z.literal('back'), ...common }),
  z.strictObject({
    action: z.literal('switchTab'),
    /** A position from 0, or a part of the tab's title or address. By default the newest tab. */
    tab: z.union([z.int().nonnegative(), name]).optional(),
    ...common,
  }),
  z.strictObject({ action: z.literal('closeTab'), ...common }),
  z.strictObject({ action: z.literal('wait'), ...common }),
]);

/** One action, with the postcondition that shows it worked. */
export type Step = z.input<typeof stepSchema>;
/** What the page must show after a step. It never scores. */
export type Postcondition = Step['expect'];
export type DialogReply = z.input<typeof dialogReply>;

export function targetOf(step: Step): Target | undefined {
  return 'target' in step ? step.target : undefined;
}

export function describeName(value: Name): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

export function describeTarget({ role, name, within, near }: Target): string {
  return [
    role,
    name && describeName(name),
    near && `near ${describeName(near)}`,
    within && `in ${describeTarget(within)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeStep(step: Step): string {
  const subject = targetOf(step);
  return [
    step.action,
    step.action === 'press' && step.key,
    step.action === 'navigate' && step.url,
    subject && describeTarget(subject),
    step.action === 'drag' && `to ${describeTarget(step.to)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
