import { z } from 'zod';
import { anthropicName, fromAnthropic } from '../../actions/vendors/anthropic.ts';
import { keepUsage } from '../read-report.ts';
import { inWords, replyReader, type CallResult, type Vendor } from './vendor.ts';

/** The API shrinks a larger picture, and the model's coordinates would then be of that. */
const LONGEST_SIDE = 1568;
const MOST_PIXELS = 1_150_000;
const MOST_TOKENS = 16_000;
/** Old pictures go many at a time, since each change costs the prompt cache and the model's thinking. */
const PICTURES = { most: 40, kept: 5 };

const figure = z.number().nullish();

// Loose, since a block must go back as it came.
const blockSchema = z.looseObject({
  type: z.string(),
  text: z.string().optional(),
  id: z.string().optional(),
  name: z.string().optional(),
  toolset_name: z.string().nullish(),
  input: z.unknown().optional(),
});

const replySchema = z.object({
  content: z.array(blockSchema),
  stop_reason: z.string().nullish(),
  stop_details: z.object({ explanation: z.string().nullish() }).nullish(),
  usage: z
    .object({
      input_tokens: figure,
      output_tokens: figure,
      output_tokens_details: z.object({ thinking_tokens: figure }).nullish(),
      cache_creation_input_tokens: figure,
      cache_read_input_tokens: figure,
    })
    .nullish(),
});

export const anthropic: Vendor = {
  variables: { baseURL: 'ANTHROPIC_BASE_URL', apiKey: ['ANTHROPIC_API_KEY'] },
  defaultURL: 'https://api.anthropic.com',
  begin({ model, instructions, goal, viewport: { width, height } }, { apiKey = '' }) {
    const scale = Math.min(
      1,
      LONGEST_SIDE / Math.max(width, height),
      Math.sqrt(MOST_PIXELS / (width * height)),
    );
    const messages: { role: string; content: Record<string, unknown>[] }[] = [];
    const pictures: Record<string, unknown>[] = [];
    let calls: z.infer<typeof blockSchema>[] = [];

    const read = replyReader(replySchema, ({ content, stop_reason, stop_details, usage }) => {
      messages.push({ role: 'assistant', content });
      calls = content.filter(({ type }) => type === 'tool_use');
      const text = content.map((block) => block.text ?? '').join('');
      const cached =
        (usage?.cache_creation_input_tokens ?? 0) + (usage?.cache_read_input_tokens ?? 0);
      return {
        calls: calls.map(({ name = '', input }) => ({
          actions: () => fromAnthropic(name, input, 1 / scale),
          warnings: [],
        })),
        text,
        refusal: stop_reason === 'refusal' ? (stop_details?.explanation ?? text) : undefined,
        isCutOff: !['end_turn', 'tool_use'].includes(stop_reason ?? 'end_turn'),
        usage: keepUsage({
          inputTokens: (usage?.input_tokens ?? NaN) + cached,
          outputTokens: usage?.output_tokens,
          reasoningTokens: usage?.output_tokens_details?.thinking_tokens,
        }),
      };
    });

    function pictureOf({ screenshot: data }: CallResult): Record<string, unknown> {
      const picture = { type: 'image', source: { type: 'base64', media_type: 'image/png', data } };
      pictures.push(picture);
      return picture;
    }

    function dropOldPictures(): void {
      for (const old of pictures.splice(0, pictures.length - PICTURES.kept))
        Object.assign(old, { type: 'text', text: 'An earlier screenshot.', source: undefined });
      // The API refuses a thinking block once anything before it has changed.
      for (const message of messages)
        message.content = message.content.filter(({ type }) => !/thinking$/.test(String(type)));
    }

    function resultBlock(result: CallResult, at: number): Record<string, unknown> {
      const { id, toolset_name, name = '', input } = calls[at] ?? {};
      const text = inWords(result);
      const isError = result.problem !== undefined;
      // A batch is shown at its end, and wherever the model asks.
      const shows =
        at === calls.length - 1 || /^(?:screenshot|zoom)$/.test(anthropicName(name, input));
      const content = [
        ...(text || !shows ? [{ type: 'text', text: text || 'Done.' }] : []),
        ...(shows && !isError ? [pictureOf(result)] : []),
      ];
      return {
        type: 'tool_result',
        tool_use_id: id,
        toolset_name: toolset_name ?? undefined,
        is_error: isError,
        content,
      };
    }

    return {
      scale,
      request(results) {
        if (pictures.length >= PICTURES.most) dropOldPictures();
        const content =
          messages.length === 0
            ? [{ type: 'text', text: goal }, ...results.map(pictureOf)]
            : results.map(resultBlock);
        messages.push({ role: 'user', content });
        const tools = [{ type: 'computer_toolset_20260801' }];
        return {
          path: '/v1/messages',
          headers: { authorization: `Bearer ${apiKey}`, 'anthropic-version': '2026-10-21' },
          body: {
            model,
            max_tokens: MOST_TOKENS,
            system: instructions,
            tools,
            messages,
            cache_control: { type: 'ephemeral' },
          },
          read,
        };
      },
    };
  },
};
