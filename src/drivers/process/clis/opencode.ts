import { z } from 'zod';
import { totalUsage } from '../../../agent/read-report.ts';
import { count, outageIn, type CliFormat } from './account.ts';

const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), part: z.object({ text: z.string() }) }),
  z.object({ type: z.literal('step_start') }),
  z.object({
    type: z.literal('step_finish'),
    part: z.object({
      tokens: z.object({
        input: count,
        output: count,
        reasoning: count,
        cache: z.object({ read: count, write: count }),
      }),
      cost: count,
    }),
  }),
  z.object({
    type: z.literal('error'),
    error: z.object({
      name: z.string(),
      data: z.object({ message: z.string().default(''), statusCode: z.number().optional() }),
    }),
  }),
]);

/** `opencode run --format json`. It counts the cache apart from the input, and reasoning apart from the output. */
export const opencode: CliFormat = {
  signature: z.object({ type: z.string(), timestamp: z.number(), sessionID: z.string() }),
  retryNotice: /^timestamp=\S+ level=ERROR run=\w+ message="stream error" .* small=false /,
  isKnownByNotice: true,
  reader: (account) => (given) => {
    const line = lineSchema.safeParse(given).data;
    if (!line) return;
    account.outage = undefined;
    if (line.type === 'text') account.message = line.part.text;
    else if (line.type === 'step_finish') {
      const { input, output, reasoning, cache } = line.part.tokens;
      const used = {
        inputTokens: input + cache.read + cache.write,
        outputTokens: output + reasoning,
        reasoningTokens: reasoning,
        // It also gives 0 for a model whose price it does not know.
        costUsd: line.part.cost || undefined,
      };
      account.usage = totalUsage([account.usage, used]);
    } else if (line.type === 'error') {
      const { name, data } = line.error;
      if (['APIError', 'ProviderAuthError'].includes(name))
        account.outage = outageIn(data.message || name, data.statusCode);
    }
  },
};
