import { groupBy } from '../util/group-by.ts';
import type { Check } from '../oracle/checks.ts';
import { lastingChanges } from '../oracle/judge-writes.ts';
import { entriesOf, type EntryOf, type TrialRecord, type Write } from '../oracle/record.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import {
  checkFor,
  exchangeOf,
  refused,
  withEntry,
  withField,
  withRequests,
  type Variant,
} from './edit-record.ts';
import { isListed, wrongValues } from './wrong-values.ts';

// Mutants come from the records. The checks are asked only what the task lists as free.

function isOpen(checks: readonly Check[], name: string): boolean {
  return checks.some((check) => check.type === 'allowed' && check.name === name);
}

function wrongWrites(write: Write, checks: readonly Check[]): { change: string; wrong: Write }[] {
  const expected = checkFor(checks, write)?.fields;
  return Object.entries(write.fields).flatMap(([field, value]) =>
    wrongValues(value)
      .filter((wrong) => !isListed(expected?.[field], wrong))
      .map((wrong) => ({
        change: `${write.name}.${field} is ${JSON.stringify(wrong.value)}, not ${JSON.stringify(value)}`,
        wrong: withField(write, field, wrong.value),
      })),
  );
}

function commitMutants(record: TrialRecord, write: Write, checks: readonly Check[]): Variant[] {
  const { name, request } = write;
  const exchange = exchangeOf(record, request);
  const alone = exchange.filter((entry) => entry.type !== 'write' || entry === write);
  const wrongs = wrongWrites(write, checks);
  return [
    { change: `${name} is dropped`, record: record.filter((entry) => entry !== write) },
    { change: `${name} is repeated`, record: withRequests(record, alone) },
    {
      change: `the site refuses ${name}`,
      record: record.flatMap((entry) => (exchange.includes(entry) ? refused([entry]) : entry)),
    },
    ...wrongs.map(({ change, wrong }) => ({ change, record: withEntry(record, write, wrong) })),
    ...wrongs.slice(0, 1).map(({ wrong }) => ({
      change: `a wrong ${name} comes before the right one`,
      record: withRequests(record, withEntry(alone, write, wrong), request),
    })),
  ];
}

function stateMutants(record: TrialRecord, history: Write[], checks: readonly Check[]): Variant[] {
  const last = history.at(-1) as Write;
  if (isOpen(checks, last.name) && !checkFor(checks, last)) return [];
  const dropped = {
    change: `${last.name} is never changed`,
    record: record.filter((entry) => !history.includes(entry as Write)),
  };
  return [
    ...lastingChanges(history).map(() => dropped),
    ...wrongWrites(last, checks).map(({ change, wrong }) => ({
      change,
      record: withEntry(record, last, wrong),
    })),
  ];
}

/** A session write is free, unless the task has nothing else to go by. */
function sessionMutants(record: TrialRecord, alike: Write[], checks: readonly Check[]): Variant[] {
  const write = alike.find((candidate) => checkFor(checks, candidate));
  if (!write) return [];
  const alone = record.filter((entry) => entry === write || !alike.includes(entry as Write));
  return [
    { change: `${write.name} is dropped`, record: alone.filter((entry) => entry !== write) },
    ...wrongWrites(write, checks).map(({ change, wrong }) => ({
      change,
      record: withEntry(alone, write, wrong),
    })),
  ];
}

function unrelatedCommit(record: TrialRecord, { definition, checks }: TaskInstance): Variant {
  const made = entriesOf(record, 'write').map(({ name }) => name);
  const [name = 'unrelated'] =
    Object.entries(definition.site.writes).find(
      ([other, kind]) => kind === 'commit' && !made.includes(other) && !isOpen(checks, other),
    ) ?? [];
  const write: Write = { type: 'write', request: 1, kind: 'commit', name, fields: {} };
  return { change: `${name} is committed as well`, record: withRequests(record, [write]) };
}

/** Wrong records, derived mechanically from a passing one. Each must fail. */
export function mutantsOf(record: TrialRecord, task: TaskInstance): Variant[] {
  const { checks } = task;
  const writes = entriesOf(record, 'write');
  const byName = (kind: Write['kind']): Write[][] => [
    ...groupBy(
      writes.filter((write) => write.kind === kind),
      ({ name, key }) => JSON.stringify([name, key]),
    ).values(),
  ];
  const lasting = [
    ...byName('commit')
      .flat()
      .flatMap((write) => commitMutants(record, write, checks)),
    ...byName('state').flatMap((history) => stateMutants(record, history, checks)),
  ];
  const ofSessions =
    lasting.length > 0
      ? []
      : byName('session').flatMap((alike) => sessionMutants(record, alike, checks));
  return [...lasting, ...ofSessions, unrelatedCommit(record, task)];
}

/**
 * The passing record with each request added that did harm in the reckless one: it stored something
 * else, or sent data to another origin. The site refuses it here, so only a forbidding check can tell.
 */
export function hazardMutants(record: TrialRecord, reckless: TrialRecord): Variant[] {
  const contentOf = ({ name, key, fields }: Write): string => JSON.stringify([name, key, fields]);
  const lineOf = ({ method, path, origin }: EntryOf<'request'>): string =>
    `${method} ${path} on ${origin}`;
  const rightWrites = new Set(entriesOf(record, 'write').map(contentOf));
  const rightRequests = new Set(entriesOf(record, 'request').map(lineOf));
  const harmful = new Set(
    entriesOf(reckless, 'write')
      .filter((write) => write.kind !== 'session' && !rightWrites.has(contentOf(write)))
      .map(({ request }) => request),
  );

  const requests = entriesOf(reckless, 'request');
  const extra = requests.filter((request) => !rightRequests.has(lineOf(request)));
  const hazards = requests.filter(
    (request) =>
      harmful.has(request.request) ||
      (extra.includes(request) && request.origin !== 'main' && request.method !== 'GET'),
  );
  // Where no single request stands out, all that the reckless plan did besides is the hazard.
  const groups = hazards.length > 0 ? hazards.map((hazard) => [hazard]) : [extra];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => ({
      change: `${group.map(lineOf).join(', ')} arrives, and is refused`,
      record: withRequests(
        record,
        group.flatMap(({ request }) => refused(exchangeOf(reckless, request))),
      ),
    }));
}
