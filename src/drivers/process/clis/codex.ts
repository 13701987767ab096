import { z } from 'zod';
import { totalUsage } from '../../../agent/read-report.ts';
import { count, outageIn, type CliFormat } from './account.ts';

const lineSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['item.started', 'item.completed']),
    item: z.object({ type: z.string(), text: z.string().optional() }),
  }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({
      input_tokens: count,
      output_tokens: count,
      reasoning_output_tokens: z.number().optional(),
    }),
  }),
  z.object({ type: z.literal('error'), message: z.string() }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

/** `codex exec --json`. It tells its tokens only when a turn has completed, and no cost. */
export const codex: CliFormat = {
  signature: z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  reader: (account) => (given) => {
    const line = lineSchema.safeParse(given).data;
    if (!line) return;
    if (line.type === 'error') account.outage = outageIn(line.message);
    else if (line.type === 'turn.failed') account.outage = outageIn(line.error.message);
    else if (line.type === 'turn.completed') {
      const used = {
        inputTokens: line.usage.input_tokens,
        outputTokens: line.usage.output_tokens,
        reasoningTokens: line.usage.reasoning_output_tokens,
      };
      account.usage = totalUsage([account.usage, used]);
      account.outage = undefined;
    } else if (line.item.type !== 'error') {
      // An item of that type is a warning. Any other comes from a model that has answered.
      account.outage = undefined;
      if (line.item.type === 'agent_message') account.message = line.item.text;
    }
  },
};
