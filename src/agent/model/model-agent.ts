import type OpenAI from 'openai';
import { messageOf, PruefstandError } from '../../util/errors.ts';
import { packageVersion } from '../../util/package.ts';
import { unlessAborted } from '../../util/unless-aborted.ts';
import { definePlanner, ProviderError, type PlannerDefinition } from '../define-agent.ts';
import type { Decision, Planner, PlannerContext } from '../planner/planner.ts';
import { describeTurn, INSTRUCTIONS } from './prompt.ts';
import { firstJsonObject } from './reply.ts';

/** The options of `modelAgent`. */
export interface ModelAgentOptions extends Omit<Planner, 'next'> {
  model: string;
  /** By default `OPENAI_BASE_URL`, or else OpenAI's own. */
  baseURL?: string;
  /** By default `OPENAI_API_KEY`. A local endpoint needs none. */
  apiKey?: string;
  /** Further fields of each request, such as `temperature`. */
  request?: Partial<OpenAI.ChatCompletionCreateParamsNonStreaming>;
}

const MOST_RETRIES = 4;
const CONTEXT_EXCEEDED = /context[ _](?:length|size|window)|too many tokens/i;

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
  let client: OpenAI | undefined;
  let providerIsFailing = false;
  let notes: string[] = [];

  const watchedFetch: typeof fetch = async (...args) => {
    const response = await fetch(...args);
    providerIsFailing = !response.ok;
    return response;
  };

  async function ask(context: PlannerContext): Promise<OpenAI.ChatCompletion> {
    const { default: Client } = await import('openai');
    client ??= new Client({
      baseURL: baseURL || undefined,
      apiKey: apiKey || 'none',
      maxRetries: MOST_RETRIES,
      fetch: watchedFetch,
    });
    const {
      signal,
      observation: { screenshot },
    } = context;
    const text = describeTurn(context, notes);
    const content: OpenAI.ChatCompletionUserMessageParam['content'] = screenshot
      ? [
          { type: 'text', text },
          {
            type: 'image_url',
            image_url: { url: `data:image/jpeg;base64,${screenshot.toString('base64')}` },
          },
        ]
      : text;
    const messages: OpenAI.ChatCompletionMessageParam[] = [
      { role: 'system', content: INSTRUCTIONS },
      { role: 'user', content },
    ];
    try {
      // The client does not wake from its wait between retries when the time is up.
      return await unlessAborted(
        client.chat.completions.create({ ...request, model, messages }, { signal }),
        signal,
      );
    } catch (error) {
      const reason = apiKey ? messageOf(error).replaceAll(apiKey, '[redacted]') : messageOf(error);
      if (signal.aborted && providerIsFailing)
        throw new ProviderError('The time ran out while the provider was refusing requests.');
      // A prompt that the model cannot hold is this agent's failing. All else is the provider's.
      throw signal.aborted || CONTEXT_EXCEEDED.test(reason)
        ? new Error(reason)
        : new ProviderError(reason);
    }
  }

  return definePlanner({
    name: `model ${model}`,
    version: packageVersion(),
    model,
    ...planner,
    async next(context) {
      if (context.history.length === 0) notes = [];
      const { choices, usage: tokens } = (await ask(context)) as Partial<OpenAI.ChatCompletion>;
      if (!Array.isArray(choices))
        throw new ProviderError('The endpoint did not answer with a chat completion.');
      const usage = tokens && {
        inputTokens: tokens.prompt_tokens,
        outputTokens: tokens.completion_tokens,
      };
      const reply = choices[0]?.message?.content ?? '';
      const { note, ...decision } = firstJsonObject(reply) ?? {
        action: 'invalid',
        reason: `the reply held no JSON object: ${JSON.stringify(reply.slice(0, 200))}`,
      };
      if (typeof note === 'string') notes.push(note);
      return { ...decision, usage } as Decision;
    },
  });
}
