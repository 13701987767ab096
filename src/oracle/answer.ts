import { commit, type Check, type RequiredWrite } from './checks.ts';
import type { Json } from './record.ts';
import { text, valueSchema, type Value } from './values.ts';

/** The name of the write by which an agent's answer enters the record. */
export const ANSWER = 'reported answer';

/** Some agents can only give a text, and others make a number of whatever looks like one. */
function readingsOf(received: Json | undefined): (Json | undefined)[] {
  if (typeof received === 'number') return [received, String(received)];
  if (typeof received !== 'string' || !/^\s*(?:\[|true|false)/.test(received)) return [received];
  try {
    return [received, JSON.parse(received) as Json];
  } catch {
    return [received];
  }
}

/**
 * The `answer` of the agent's report must be this value. A string stands for `text(…)`.
 *
 * @example
 * answer(money(key.total))
 */
export function answer(value: Value | string): RequiredWrite {
  const expected = typeof value === 'string' ? text(value) : value;
  const matches: Value['matches'] = (received) =>
    readingsOf(received).some((one) => expected.matches(one));
  // A wrong argument is left to the task's validation, which names its place.
  return commit(ANSWER, {
    answer: valueSchema.safeParse(expected).success ? { ...expected, matches } : expected,
  });
}

export function asksForAnswer(checks: readonly Check[]): boolean {
  return checks.some((check) => check.type === 'write' && check.name === ANSWER);
}
