import { z } from 'zod';
import { totalUsage } from '../../../agent/read-report.ts';
import { count, outageIn, type CliFormat } from './account.ts';

const streamed = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('message_start'),
    message: z.object({
      usage: z.object({
        input_tokens: count,
        cache_read_input_tokens: count,
        cache_creation_input_tokens: count,
      }),
    }),
  }),
  z.object({ type: z.literal('message_delta'), usage: z.object({ output_tokens: count }) }),
]);

const usedByModel = z.object({
  inputTokens: count,
  cacheReadInputTokens: count,
  cacheCreationInputTokens: count,
  outputTokens: count,
  thinkingTokens: z.number().optional(),
});

const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('stream_event'), event: streamed }),
  z.object({
    type: z.literal('system'),
    subtype: z.literal('api_retry'),
    error: z.string(),
    error_status: z.number().nullish(),
  }),
  z.object({ type: z.literal('assistant') }),
  z.object({
    type: z.literal('result'),
    result: z.string().optional(),
    terminal_reason: z.string().nullish(),
    api_error_status: z.number().nullish(),
    total_cost_usd: z.number().optional(),
    modelUsage: z.record(z.string(), usedByModel).default({}),
  }),
]);

/** `claude -p --output-format stream-json`, or `json`. Its input tokens leave out those of the cache. */
export const claude: CliFormat = {
  signature: z.object({
    type: z.enum(['system', 'result']),
    subtype: z.string(),
    session_id: z.string(),
  }),
  reader: (account) => (given) => {
    const line = lineSchema.safeParse(given).data;
    if (!line) return;
    account.outage = undefined;
    if (line.type === 'system') {
      account.outage = `A request failed: ${line.error_status ?? 'no reply'}, ${line.error}.`;
    } else if (line.type === 'stream_event') {
      // These count only until the result comes, which a trial that runs out of time never sees.
      const { event } = line;
      const used =
        event.type === 'message_start'
          ? { inputTokens: Object.values(event.message.usage).reduce((sum, part) => sum + part) }
          : { outputTokens: event.usage.output_tokens };
      account.usage = totalUsage([account.usage, used]);
    } else if (line.type === 'result') {
      const used = Object.values(line.modelUsage).map((model) => ({
        inputTokens:
          model.inputTokens + model.cacheReadInputTokens + model.cacheCreationInputTokens,
        outputTokens: model.outputTokens,
        reasoningTokens: model.thinkingTokens,
      }));
      account.usage = totalUsage([...used, { costUsd: line.total_cost_usd }]);
      account.message = line.result;
      if (line.terminal_reason === 'api_error')
        account.outage = outageIn(line.result ?? 'A request failed.', line.api_error_status);
    }
  },
};
