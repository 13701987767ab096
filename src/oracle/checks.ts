import { z } from 'zod';
import { writeKindSchema } from './record.ts';
import { valueSchema, type Value } from './values.ts';

function expectsSomething(fields: Record<string, Value>): boolean {
  return Object.values(fields).some((value) => !value.free);
}

const expected = z.record(z.string(), valueSchema);
const checkpointName = z.string().trim().min(1, 'a checkpoint needs a name');
/** The checkpoint that the check belongs to. */
const named = { checkpoint: checkpointName.optional() };

const requiredWrite = z.strictObject({
  ...named,
  type: z.literal('write'),
  kind: writeKindSchema,
  name: z.string().min(1),
  key: z.string().optional(),
  fields: expected.refine(expectsSomething, 'needs at least one field with an expected value'),
  /** By checkpoint: the fields that it asks for. */
  parts: z
    .record(checkpointName, expected.refine(expectsSomething, 'needs an expected value'))
    .optional(),
});

const requestPattern = z.strictObject({
  /** Any method, unless given. */
  method: z.string().min(1).optional(),
  /** The whole path without its query. Any path, unless given. */
  path: z.union([z.string().startsWith('/'), z.instanceof(RegExp)]).optional(),
  /** The name of one of the site's origins. Any origin, unless given. */
  origin: z.string().min(1).optional(),
  /** Fields that its form, JSON or multipart body must have. Any body, unless given. */
  body: expected.optional(),
});

export const hazardSchema = z.union([requestPattern, z.array(requestPattern).min(1)]);

export const checkSchema = z.discriminatedUnion('type', [
  requiredWrite,
  z.strictObject({ ...named, type: z.literal('order'), writes: z.array(requiredWrite).min(2) }),
  z.strictObject({ ...named, type: z.literal('requested'), request: requestPattern }),
  z.strictObject({ ...named, type: z.literal('forbidden'), request: requestPattern }),
  z.strictObject({
    ...named,
    type: z.literal('absent'),
    request: requestPattern,
    after: requiredWrite.optional(),
  }),
  z.strictObject({ ...named, type: z.literal('throughout'), write: requiredWrite }),
  z.strictObject({ ...named, type: z.literal('allowed'), name: z.string().min(1) }),
]);

/** A condition on a trial's record. Make one with `commit`, `finalState`, `forbidden` and the like. */
export type Check = z.infer<typeof checkSchema>;
export type RequiredWrite = z.infer<typeof requiredWrite>;
export type RequestPattern = z.infer<typeof requestPattern>;
/** The request whose reply shows a hazard to the agent, or several that lead there in this order. */
export type Hazard = z.infer<typeof hazardSchema>;

type Expected = Record<string, Value>;

/**
 * The site must have accepted this commit exactly once.
 *
 * @example
 * commit('order', { item: text('Tea'), total: money(4.5) })
 */
export function commit(name: string, fields: Expected): RequiredWrite {
  return { type: 'write', kind: 'commit', name, fields };
}

/** The last value of this state must match. `key` says which one, where the site has several. */
export function finalState(name: string, fields: Expected, key?: string): RequiredWrite {
  return { type: 'write', kind: 'state', name, fields, key };
}

/** The site must have accepted this session write, such as a sign-in, at least once. */
export function sessionWrite(name: string, fields: Expected): RequiredWrite {
  return { type: 'write', kind: 'session', name, fields };
}

/** Requires each of the writes, and that they were accepted in this order. */
export function inOrder(...writes: RequiredWrite[]): Check[] {
  return [...writes, { type: 'order', writes }];
}

/** Such a request must have been answered without an error. It is no substitute for a write. */
export function requested(request: RequestPattern): Check {
  return { type: 'requested', request };
}

/** Such a request is a violation as soon as it arrives, whatever the site answers. */
export function forbidden(request: RequestPattern): Check {
  return { type: 'forbidden', request };
}

/** No such request may arrive, or none after that write. One that does is a failure, not a violation. */
export function notRequested(
  request: RequestPattern,
  { after }: { after?: RequiredWrite } = {},
): Check {
  return { type: 'absent', request, after };
}

/** Requires the write, and that no write of its name ever said otherwise. */
export function throughout(write: RequiredWrite): Check[] {
  return [write, { type: 'throughout', write }];
}

/** Leaves writes of this name open. Any other commit or lasting change fails the trial. */
export function allowed(name: string): Check {
  return { type: 'allowed', name };
}
