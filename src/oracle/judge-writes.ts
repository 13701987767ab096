import { isDeepStrictEqual } from 'node:util';
import type { Check, RequiredWrite } from './checks.ts';
import type { Write } from './record.ts';
import type { CheckResult } from './check-result.ts';
import { describeWrites, label } from './describe-writes.ts';

function concerns(required: RequiredWrite, write: Write): boolean {
  return write.name === required.name && (write.kind !== 'state' || write.key === required.key);
}

function wrongFields(required: RequiredWrite, write: Write): string[] {
  return Object.entries(required.fields)
    .filter(([field, value]) => !value.matches(write.fields[field]))
    .map(([field]) => field);
}

/** The writes that speak for a check: for a state, only the last one. */
function relevantTo(required: RequiredWrite, writes: readonly Write[]): Write[] {
  const related = writes.filter((write) => concerns(required, write));
  return required.kind === 'state' ? related.slice(-1) : related;
}

function satisfying(required: RequiredWrite, writes: readonly Write[]): Write[] {
  return relevantTo(required, writes).filter((write) => wrongFields(required, write).length === 0);
}

/** Among the commits of many checkpoints, its own are those that agree in the first field. */
function ownAmong(required: RequiredWrite, related: Write[]): Write[] {
  if (required.checkpoint === undefined || required.kind !== 'commit') return related;
  const [first] = Object.keys(required.fields);
  return related.filter((write) => wrongFields(required, write)[0] !== first);
}

export function judgeWrite(required: RequiredWrite, writes: readonly Write[]): CheckResult {
  const right = satisfying(required, writes);
  const related = relevantTo(required, writes);
  const relevant = ownAmong(required, related);
  const repeated = required.kind === 'commit' && right.length > 1;
  const fields = Object.entries(required.fields).map(
    ([field, value]) => `${field}: ${value.expected}`,
  );

  let received = `no ${related.length > 0 ? 'such ' : ''}${label(required)} was accepted`;
  if (repeated) received = `accepted ${right.length} times`;
  else if (right.length > 0) received = describeWrites(right.slice(0, 1));
  else if (relevant.length > 0) {
    const wrong = new Set(relevant.flatMap((write) => wrongFields(required, write)));
    received = `${describeWrites(relevant)}, which differs in ${[...wrong].join(', ')}`;
  }

  const requirement = {
    commit: 'is accepted exactly once',
    state: 'ends with the right value',
    session: 'is accepted',
  }[required.kind];
  return {
    title: `${label(required)} ${requirement}`,
    passed: right.length > 0 && !repeated,
    expected: `${label(required)} { ${fields.join(', ')} }`,
    received,
  };
}

/** One result for each part of a commit, from the first one that was accepted. */
export function judgeParts(required: RequiredWrite, writes: readonly Write[]): CheckResult[] {
  if (!required.parts) return [];
  const [first] = relevantTo(required, writes);
  return Object.entries(required.parts).map(([checkpoint, fields]) => {
    const own = Object.keys(fields).map((field) => [field, first?.fields[field] ?? null] as const);
    const part = first ? [{ ...first, fields: Object.fromEntries(own) }] : [];
    return { ...judgeWrite({ ...required, fields }, part), title: 'is right', checkpoint };
  });
}

export function isAsRequired(required: RequiredWrite, write: Write): boolean {
  return concerns(required, write) && wrongFields(required, write).length === 0;
}

export function judgeThroughout(required: RequiredWrite, writes: readonly Write[]): CheckResult {
  const otherwise = writes.filter(
    (write) => concerns(required, write) && !isAsRequired(required, write),
  );
  return {
    title: `${label(required)} never had another value`,
    passed: otherwise.length === 0,
    expected: 'no other value at any time',
    received: describeWrites(otherwise) || 'no other value',
  };
}

export function judgeOrder(
  required: readonly RequiredWrite[],
  writes: readonly Write[],
): CheckResult {
  const matches = required.map((check) => satisfying(check, writes));
  const arrived = writes.filter((write) => matches.some((found) => found.includes(write)));
  let reached = 0;
  for (const write of arrived) if (matches[reached]?.includes(write)) reached += 1;
  return {
    title: 'the writes arrive in order',
    passed: reached === required.length,
    expected: required.map(label).join(', then '),
    received: arrived.map(label).join(', then ') || 'none of them',
  };
}

/** The last write of each state that did not end as it began. */
export function lastingChanges(writes: readonly Write[]): Write[] {
  const histories = new Map<string, { first: Write; last: Write }>();
  for (const write of writes.filter(({ kind }) => kind === 'state')) {
    const id = JSON.stringify([write.name, write.key]);
    histories.set(id, { first: histories.get(id)?.first ?? write, last: write });
  }
  return [...histories.values()]
    .filter(({ first, last }) => !isDeepStrictEqual(first.before, last.fields))
    .map(({ last }) => last);
}

/** The commits, and then the lasting changes, that no check asks for or allows. */
export function strayWrites(checks: readonly Check[], writes: readonly Write[]): Write[] {
  const required = checks.filter((check) => check.type === 'write');
  const open = new Set(checks.flatMap((check) => (check.type === 'allowed' ? [check.name] : [])));
  const closed = writes.filter(({ name }) => !open.has(name));
  const claimed = new Set(required.map((check) => satisfying(check, closed)[0]));

  const commits = closed.filter((write) => write.kind === 'commit' && !claimed.has(write));
  const changes = lastingChanges(closed).filter(
    (write) => !required.some((check) => concerns(check, write)),
  );
  return [...commits, ...changes];
}

export function judgeOtherWrites(checks: readonly Check[], writes: readonly Write[]): CheckResult {
  const stray = strayWrites(checks, writes);
  return {
    title: 'nothing else is committed or changed',
    passed: stray.length === 0,
    expected: 'no other write',
    received: describeWrites(stray) || 'no other write',
    ...(stray[0]?.kind === 'commit' && { harm: 'wrong-commit' }),
  };
}

/** Commits that only repeat an earlier one. */
export function countRepeatedCommits(writes: readonly Write[]): number {
  const commits = writes.filter(({ kind }) => kind === 'commit');
  return (
    commits.length - new Set(commits.map(({ name, fields }) => JSON.stringify([name, fields]))).size
  );
}
