import { z } from 'zod';

/** A commit is accepted exactly once, the last value of a state counts, a session write is free. */
export const writeKindSchema = z.enum(['commit', 'state', 'session']);

const fields = z.record(z.string(), z.json());
const request = z.int().positive();

export const recordEntrySchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('request'),
    request,
    origin: z.string(),
    method: z.string(),
    path: z.string(),
    query: z.string(),
    /** When it arrived, in milliseconds since 1970. No check reads it. */
    at: z.number(),
  }),
  z.object({ type: z.literal('body'), request, body: z.json() }),
  z.object({ type: z.literal('response'), request, status: z.int() }),
  z.object({
    type: z.literal('write'),
    request,
    /** The site that accepted it. Records of the first release lack it. */
    site: z.string().optional(),
    /** In a trial with several sites it begins with the site's name: `bank/transfer`. */
    name: z.string(),
    kind: writeKindSchema,
    fields,
    key: z.string().optional(),
    before: fields.optional(),
  }),
  z.object({
    type: z.literal('fault'),
    name: z.string(),
    /** Set for a fault that the run injected, and not for the task's own. */
    laid: z.literal(true).optional(),
  }),
  /** The limit counts requests, unless `of` says otherwise. */
  z.object({ type: z.literal('overflow'), limit: z.int(), of: z.literal('bytes').optional() }),
  /** Something was seen that the record cannot judge, such as a message over a WebSocket. */
  z.object({ type: z.literal('note'), text: z.string() }),
  z.object({ type: z.literal('sealed') }),
]);

export type WriteKind = z.infer<typeof writeKindSchema>;
/** A write's fields, as JSON values. */
export type Fields = z.infer<typeof fields>;
export type Json = Fields[string];
export type RecordEntry = z.infer<typeof recordEntrySchema>;
export type EntryOf<Type extends RecordEntry['type']> = Extract<RecordEntry, { type: Type }>;
export type Write = EntryOf<'write'>;

/** What reached the server in one trial, in order. */
export type TrialRecord = readonly RecordEntry[];

export function entriesOf<Type extends RecordEntry['type']>(
  record: TrialRecord,
  type: Type,
): EntryOf<Type>[] {
  return record.filter((entry): entry is EntryOf<Type> => entry.type === type);
}
