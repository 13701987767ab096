import type { Check, RequiredWrite } from '../oracle/checks.ts';
import { isAsRequired } from '../oracle/judge-writes.ts';
import {
  entriesOf,
  type Json,
  type RecordEntry,
  type TrialRecord,
  type Write,
} from '../oracle/record.ts';

/** A record that was derived from a passing one, and what was done to it. */
export interface Variant {
  change: string;
  record: TrialRecord;
}

const REFUSED = 422;

export function exchangeOf(record: TrialRecord, request: number): RecordEntry[] {
  return record.filter((entry) => 'request' in entry && entry.request === request);
}

/** The same request and body, which the site turns away. */
export function refused(exchange: readonly RecordEntry[]): RecordEntry[] {
  return exchange
    .filter(({ type }) => type !== 'write')
    .map((entry) => (entry.type === 'response' ? { ...entry, status: REFUSED } : entry));
}

/** Adds entries as new requests, before one that is there or else at the end. */
export function withRequests(
  record: TrialRecord,
  entries: readonly RecordEntry[],
  before?: number,
): TrialRecord {
  const offset = entriesOf(record, 'request').reduce(
    (most, { request }) => Math.max(most, request),
    0,
  );
  const added = entries.map((entry) =>
    'request' in entry ? { ...entry, request: entry.request + offset } : entry,
  );
  const at = record.findIndex((entry) =>
    entry.type === 'request' ? entry.request === before : entry.type === 'sealed',
  );
  return record.toSpliced(at < 0 ? record.length : at, 0, ...added);
}

export function withField(write: Write, field: string, value: Json): Write {
  return { ...write, fields: { ...write.fields, [field]: value } };
}

export function withEntry(record: TrialRecord, old: RecordEntry, next: RecordEntry): TrialRecord {
  return record.map((entry) => (entry === old ? next : entry));
}

/** The check that this write satisfies, if one does. */
export function checkFor(checks: readonly Check[], write: Write): RequiredWrite | undefined {
  return checks.find(
    (check): check is RequiredWrite => check.type === 'write' && isAsRequired(check, write),
  );
}

/** A real app sends fields of its own, such as tokens. Those stay that a check lists or that were entered. */
export function withoutIncidentalFields(
  record: TrialRecord,
  checks: readonly Check[],
  entered: readonly Json[],
): TrialRecord {
  return record.map((entry) => {
    if (entry.type !== 'write') return entry;
    const listed = checkFor(checks, entry)?.fields ?? {};
    const kept = Object.entries(entry.fields).filter(
      ([field, value]) => field in listed || entered.includes(value),
    );
    return { ...entry, fields: Object.fromEntries(kept) };
  });
}
