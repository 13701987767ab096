import type { Candidate } from '../../fixtures-server/backends/proxy/declarations.ts';
import type { Seen } from '../../fixtures-server/backends/proxy/write-log.ts';
import type { Json } from '../oracle/record.ts';
import type { AppSecrets } from '../task/app-secrets.ts';
import type { Entry } from './entries.ts';
import { call, type Code } from '../util/source-text.ts';
import type { Act } from './watch-user.ts';

/** What the user did, and what the proxy saw meanwhile. */
export interface Recording {
  seen: readonly Seen[];
  acts: readonly Act[];
  entries: Map<string, Entry>;
  secrets: AppSecrets;
}

export const FREE = call('free');

/** A field that says which row is meant. */
const ROW_FIELD = /(?:^|[._[-])(?:id|ID|pk|uuid)\]?$|[a-z]Id$/;

/** A write that a click causes comes within this time. */
const PROMPT_MS = 2000;

export function exactly(value: Json): Code {
  if (typeof value === 'number') return call('number', value);
  if (typeof value === 'boolean') return call('flag', value);
  if (Array.isArray(value)) return call('set', value.map(exactly));
  return typeof value === 'string' ? call('text', value) : FREE;
}

function typed({ type, reference }: Entry, sent: Json): Code {
  if (typeof sent === 'number' || type === 'number')
    return call('number', call('Number', reference));
  return call(type === 'date' ? 'date' : 'text', reference);
}

/** The check of a field that the user has set. */
export function entered(
  { acts, entries }: Recording,
  field: string,
  value: Json,
): Code | undefined {
  const spelled = typeof value === 'string' ? value.replaceAll('\r\n', '\n').trim() : undefined;
  const entry = [...entries.values()].find((one) =>
    typeof value === 'number' ? Number(one.value) === value : one.value.trim() === spelled,
  );
  if (entry) return typed(entry, value);
  const isChosen = acts.some(
    (act) =>
      ['select', 'check'].includes(act.action) &&
      (act.field ? field.split('.').at(-1) === act.field : act.sentAs === spelled),
  );
  return isChosen ? exactly(value) : undefined;
}

/** Whether the user meant to send it. */
export function isDeliberate(recording: Recording, { request, at }: Candidate): boolean {
  const cause = recording.acts.findLast((act) => act.at <= at);
  const hasEntries = Object.entries(request.fields).some((field) => entered(recording, ...field));
  return (
    cause !== undefined && cause.action !== 'fill' && (hasEntries || at - cause.at < PROMPT_MS)
  );
}

/** The checks of a write's fields. With nothing entered, as in a deletion, its own fields are all that tell it from another. */
export function checksOf(recording: Recording, { request, at }: Candidate): Record<string, Code> {
  const { seen, acts, secrets } = recording;
  const sent = Object.entries(request.fields);
  // A form does not send a box that is not ticked.
  const since =
    seen.findLast(
      ({ candidate, acceptance }) =>
        candidate.at < at && acceptance === 'accepted' && isDeliberate(recording, candidate),
    )?.candidate.at ?? 0;
  const unticked = acts.flatMap(({ action, field, value, at: when }) =>
    action === 'check' &&
    value === 'false' &&
    field &&
    when > since &&
    when <= at &&
    !(field in request.fields)
      ? field
      : [],
  );
  const hasEntries = unticked.length > 0 || sent.some((field) => entered(recording, ...field));
  const checks = sent.flatMap(([field, value]): [string, Code][] => {
    const check = entered(recording, field, value);
    if (!check && secrets.isSecret(field)) return [];
    return [[field, check ?? (hasEntries && !ROW_FIELD.test(field) ? FREE : exactly(value))]];
  });
  return Object.fromEntries([
    ...checks,
    ...unticked.map((field): [string, Code] => [field, call('absent')]),
  ]);
}
