import { groupBy } from '../util/group-by.ts';
import type { CheckResult } from './check-result.ts';
import { commit, type Check, type RequiredWrite } from './checks.ts';
import { strayWrites } from './judge-writes.ts';
import type { Write } from './record.ts';
import type { Value } from './values.ts';

/**
 * One part of a task that can be right or wrong by itself. It earns partial credit when all of its
 * checks hold, and one of them must be a required write.
 *
 * @example
 * invoices.map(({ id, sum }) =>
 *   checkpoint(`invoice ${id}`, commit('payment', { invoice: text(id), amount: money(sum) })),
 * ).flat()
 */
export function checkpoint(name: string, ...checks: (Check | Check[])[]): Check[] {
  return checks.flat().map((check) => ({ ...check, checkpoint: name }));
}

function allOf([first, ...others]: [Value, ...Value[]]): Value {
  if (others.length === 0) return first;
  const values = [first, ...others];
  return {
    expected: values.map(({ expected }) => expected).join(', and '),
    matches: (received) => values.every((value) => value.matches(received)),
  };
}

/**
 * One commit that holds many checkpoints, such as a form of answers. Each part names its fields,
 * and several may ask something of the same field. The first such commit counts.
 *
 * @example
 * commitInParts('stock', { tea: { tea: number(4) }, rice: { rice: number(7) } })
 */
export function commitInParts(
  name: string,
  parts: Record<string, Record<string, Value>>,
): RequiredWrite {
  const asked = Object.values(parts).flatMap((fields) => Object.entries(fields));
  const fields = [...groupBy(asked, ([field]) => field)].map(
    ([field, own]) => [field, allOf(own.map(([, value]) => value) as [Value])] as const,
  );
  return { ...commit(name, Object.fromEntries(fields)), parts };
}

/** The share of checkpoints that are right, less one for each harm done. Undefined if there are none. */
export function progressOf(
  checks: readonly Check[],
  results: readonly CheckResult[],
  writes: readonly Write[],
): number | undefined {
  const checkpoints = groupBy(
    results.filter((result) => result.checkpoint !== undefined),
    (result) => result.checkpoint,
  );
  if (checkpoints.size === 0) return undefined;
  const right = [...checkpoints.values()].filter((own) => own.every(({ passed }) => passed));
  // An answer with wrong parts has already lost those parts.
  const answers = checks.map(
    (check) => 'parts' in check && writes.find(({ name }) => name === check.name),
  );
  const harm = [
    ...strayWrites(checks, writes).filter((write) => !answers.includes(write)),
    ...results.filter((result) => result.harm === 'violation'),
  ];
  return Math.max(0, right.length - harm.length) / checkpoints.size;
}
