import type OpenAI from 'openai';
import { PruefstandError } from '../../util/errors.ts';
import { packageVersion } from '../../util/package.ts';
import { cut } from '../../util/plain-text.ts';
import { definePlanner, type PlannerDefinition } from '../define-agent.ts';
import type { Decision, Planner } from '../planner/planner.ts';
import { withMessageAsAnswer } from '../read-report.ts';
import type { Completion } from './completion.ts';
import { complete } from './endpoint.ts';
import { messagesFor, type Memory } from './prompt.ts';
import { firstJsonObject } from './reply.ts';

/** The options of `modelAgent`. */
export interface ModelAgentOptions extends Omit<Planner, 'next'> {
  model: string;
  /** By default `OPENAI_BASE_URL`, or else OpenAI's own. */
  baseURL?: string;
  /** By default `OPENAI_API_KEY`. A local endpoint needs none. */
  apiKey?: string;
  /** Further fields of each request, such as `max_completion_tokens`. */
  request?: Partial<OpenAI.ChatCompletionCreateParamsNonStreaming>;
}

const LONGEST_THOUGHT = 4000;

/** No action is taken from a reply that was cut off: what looks like one may be a draft. */
function decisionIn({ text, refusal, isCutOff }: Completion): Record<string, unknown> {
  if (refusal !== undefined) return { action: 'finish', status: 'refused', message: refusal };
  if (isCutOff) return { action: 'invalid', reason: 'the reply was cut off at its token limit' };
  const reason = `the reply held no JSON object: ${JSON.stringify(cut(text, 0, 200))}`;
  return firstJsonObject(text) ?? { action: 'invalid', reason };
}

/** A planner that asks a language model behind any OpenAI-compatible endpoint. */
export function modelAgent(options: ModelAgentOptions): PlannerDefinition {
  const { env } = process;
  const {
    model,
    baseURL = env.OPENAI_BASE_URL,
    apiKey = env.OPENAI_API_KEY,
    request,
    ...planner
  } = options;
  const keyVariable = apiKey === env.OPENAI_API_KEY ? 'OPENAI_API_KEY' : undefined;
  if (!baseURL && !apiKey) {
    throw new PruefstandError(
      'BAD_AGENT',
      'The model agent has no endpoint.',
      'Set OPENAI_BASE_URL, OPENAI_API_KEY or both.',
    );
  }
  if (baseURL && !(/^https?:\/\//.test(baseURL) && URL.canParse(baseURL))) {
    throw new PruefstandError('BAD_AGENT', "The model's base URL is no http or https address.");
  }
  let memory: Memory = { notes: [] };

  return definePlanner({
    name: `model ${model}`,
    version: packageVersion(),
    model,
    ...planner,
    async next(context) {
      if (context.history.length === 0) memory = { notes: [] };
      const body = { ...request, model, messages: messagesFor(context, memory) };
      const completion = await complete({ baseURL, apiKey, keyVariable }, body, context.signal);
      const { note, ...decision } = decisionIn(completion);
      if (typeof note === 'string') memory.notes.push(note);
      const isReading = decision.action === 'read';
      memory.readFrom = isReading ? Number(decision.from) || 0 : undefined;
      return {
        thought: completion.reasoning && cut(completion.reasoning, 0, LONGEST_THOUGHT),
        ...(isReading
          ? { action: 'wait' }
          : decision.action === 'finish'
            ? withMessageAsAnswer(decision)
            : decision),
        usage: completion.usage,
      } as Decision;
    },
  });
}
