import { z } from 'zod';
import { describeIssues, reasonOf } from '../util/errors.ts';
import { actionSchema, type Action } from './action.ts';
import { ANTHROPIC_ACTIONS, fromAnthropic } from './vendors/anthropic.ts';
import { fromGemini } from './vendors/gemini.ts';
import { fromOpenAi } from './vendors/openai.ts';
import type { Viewport } from './viewport.ts';

const MOST_IN_A_BATCH = 100;

/** Blocks of a model's reply that are words, and no action. */
const WORDS = ['text', 'thinking', 'redacted_thinking', 'reasoning', 'message'];

/** The input of Anthropic's older tool shares the field `action`, and three names, with ours. */
function isAnthropicInput(given: Record<string, unknown>): boolean {
  if (given.action === 'scroll') return 'scroll_direction' in given;
  if (given.action === 'wait') return 'duration' in given;
  return given.action !== 'type' && ANTHROPIC_ACTIONS.has(String(given.action));
}

function translate(one: unknown, viewport: Viewport): unknown[] {
  if (typeof one !== 'object' || one === null || Array.isArray(one))
    throw new Error('an action is an object, such as {"action":"click","ref":"e5"}');
  const given = one as Record<string, unknown>;
  const { type, name, action } = given;
  const call = given.functionCall ?? given.function_call;
  if (call) return translate(call, viewport);
  if (type === 'tool_use') return fromAnthropic(String(name), given.input);
  const batch = Array.isArray(given.actions) && given.actions.length > 0 && given.actions;
  if (batch) return batch.flatMap((part) => translate(part, viewport));
  if (type === 'computer_call') return [fromOpenAi(action)];
  if (action !== undefined) return isAnthropicInput(given) ? fromAnthropic('', given) : [given];
  if (typeof name === 'string')
    return 'input' in given
      ? fromAnthropic(name, given.input)
      : fromGemini(name, given.args ?? given.arguments, viewport);
  if (type === undefined) return 'text' in given ? [] : [given];
  return WORDS.includes(type as string) ? [] : [fromOpenAi(given)];
}

/** Checks actions that have been translated. Its error says what is wrong, in one line. */
export function checkActions(make: () => unknown[]): Action[] {
  try {
    const made = make();
    if (made.length === 0) throw new Error('there is no action in it');
    if (made.length > MOST_IN_A_BATCH)
      throw new Error(`a batch has at most ${MOST_IN_A_BATCH} actions`);
    return made.map((action) => actionSchema.parse(action));
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? describeIssues(cause) : reasonOf(cause);
    throw new Error(`Invalid action: ${problem}`, { cause });
  }
}

/** Takes one action or a batch, in our words or as OpenAI's, Anthropic's or Gemini's model gives it. */
export function readActions(given: unknown, viewport: Viewport): Action[] {
  return checkActions(() => [given].flat().flatMap((one) => translate(one, viewport)));
}
