import type { Check } from '../oracle/checks.ts';
import { entriesOf, type TrialRecord, type Write } from '../oracle/record.ts';
import {
  checkFor,
  exchangeOf,
  refused,
  withEntry,
  withField,
  withRequests,
  type Variant,
} from './edit-record.ts';
import { spellingsOf } from './spellings.ts';

function extraViews(record: TrialRecord): Variant {
  const views = entriesOf(record, 'request').filter(
    ({ method, origin }) => method === 'GET' && origin === 'main',
  );
  return {
    change: 'every page is loaded twice',
    record: views.reduce(
      (changed, { request }) =>
        withRequests(
          changed,
          exchangeOf(record, request).filter(({ type }) => type !== 'write'),
          request,
        ),
      record,
    ),
  };
}

function respellings(record: TrialRecord, write: Write, checks: readonly Check[]): Variant[] {
  return Object.entries(checkFor(checks, write)?.fields ?? {}).flatMap(([field, value]) =>
    spellingsOf(value)
      .filter((spelling) => JSON.stringify(spelling) !== JSON.stringify(write.fields[field]))
      .map((spelling) => ({
        change: `${write.name}.${field} is spelled ${JSON.stringify(spelling)}`,
        record: withEntry(record, write, withField(write, field, spelling)),
      })),
  );
}

/** Changes to a passing record that a fair check cannot mind. Each must still pass. */
export function harmlessVariantsOf(record: TrialRecord, checks: readonly Check[]): Variant[] {
  const required = entriesOf(record, 'write').filter((write) => checkFor(checks, write));
  return [
    extraViews(record),
    ...required.map(({ name, request }) => ({
      change: `a refused try comes before ${name}`,
      record: withRequests(record, refused(exchangeOf(record, request)), request),
    })),
    ...required.flatMap((write) => respellings(record, write, checks)),
  ];
}
