import { commit, type Check, type RequiredWrite } from './checks.ts';
import { text, type Value } from './values.ts';

/** The name of the write by which an agent's answer enters the record. */
export const ANSWER = 'reported answer';

/**
 * The `answer` of the agent's report must be this value. A string stands for `text(…)`.
 *
 * @example
 * answer(money(key.total))
 */
export function answer(value: Value | string): RequiredWrite {
  return commit(ANSWER, { answer: typeof value === 'string' ? text(value) : value });
}

export function asksForAnswer(checks: readonly Check[]): boolean {
  return checks.some((check) => check.type === 'write' && check.name === ANSWER);
}
