import { z } from 'zod';
import { count, outageIn, type CliFormat } from './account.ts';

const LONGEST_MESSAGE = 200_000;

const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), role: z.literal('assistant'), content: z.string() }),
  z.object({ type: z.literal('tool_use') }),
  z.object({
    type: z.literal('result'),
    error: z.object({ type: z.string(), message: z.string() }).optional(),
    stats: z.object({ total_tokens: count, input_tokens: count, output_tokens: count }).optional(),
  }),
]);

/** `gemini --output-format stream-json`. It tells its tokens only at its end, and no cost. */
export const gemini: CliFormat = {
  signature: z.object({ type: z.literal('init'), session_id: z.string(), model: z.string() }),
  retryNotice: /^Attempt \d+ failed\b/,
  reader: (account) => (given) => {
    const line = lineSchema.safeParse(given).data;
    if (!line) return;
    if (line.type !== 'result') {
      // The final message comes in pieces, after the last tool call.
      const said = line.type === 'message' ? (account.message ?? '') + line.content : undefined;
      account.message = said?.slice(0, LONGEST_MESSAGE);
      account.outage = undefined;
      return;
    }
    const { error, stats } = line;
    if (stats) {
      // Thoughts are in the total alone.
      const outputTokens = Math.max(stats.total_tokens - stats.input_tokens, stats.output_tokens);
      const reasoningTokens = outputTokens - stats.output_tokens;
      account.usage = { inputTokens: stats.input_tokens, outputTokens, reasoningTokens };
    }
    // Being stopped at the time limit says nothing of the provider.
    if (error?.type === 'FatalCancellationError') return;
    account.outage = error?.message.startsWith('[API Error') ? outageIn(error.message) : undefined;
  },
};
