import Anthropic from '@anthropic-ai/sdk';
import { KEY, SAMPLE, type Answer, type Move, type StandIn } from './stand-in.ts';

const MODEL = 'stand-in';

function reply(content: Anthropic.ContentBlock[], more: Partial<Anthropic.Message> = {}): Answer {
  const body = {
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    model: MODEL,
    content,
    container: null,
    diagnostics: null,
    stop_reason: 'end_turn',
    stop_details: null,
    stop_sequence: null,
    usage: {
      input_tokens: 10,
      cache_creation_input_tokens: 30,
      cache_read_input_tokens: 60,
      output_tokens: 20,
      output_tokens_details: { thinking_tokens: 5 },
      cache_creation: null,
      inference_geo: null,
      server_tool_use: null,
      service_tier: null,
      speed: null,
    },
    ...more,
  } satisfies Anthropic.Message;
  return { body };
}

function callOf(move: Move, at: number): Anthropic.ComputerToolUseBlock {
  const block = {
    type: 'tool_use',
    id: `toolu_${at}`,
    toolset_name: 'computer',
    caller: { type: 'direct' },
  } as const;
  if ('type' in move) return { ...block, name: 'type', input: { text: move.type } };
  if ('keys' in move) return { ...block, name: 'key', input: { text: move.keys.join('+') } };
  return { ...block, name: 'left_click', input: { coordinate: move.click } };
}

function failure(status: number, error: Anthropic.ErrorObject): Answer {
  const body = { type: 'error', error, request_id: null } satisfies Anthropic.ErrorResponse;
  return { status, body };
}

export const anthropic: StandIn = {
  model: `anthropic/${MODEL}`,
  environment: (origin) => ({ ANTHROPIC_BASE_URL: origin, ANTHROPIC_API_KEY: KEY }),
  acts: (moves) =>
    reply([{ type: 'thinking', thinking: '', signature: 'signed' }, ...moves.map(callOf)], {
      stop_reason: 'tool_use',
    }),
  says: (text) => reply([{ type: 'text', text, citations: null }]),
  refuses: (explanation) =>
    reply([], {
      stop_reason: 'refusal',
      stop_details: { type: 'refusal', category: null, explanation },
    }),
  isCutOff: reply([callOf({ type: 'draft' }, 0)], { stop_reason: 'max_tokens' }),
  isRateLimited: failure(429, { type: 'rate_limit_error', message: 'Too many input tokens.' }),
  isDown: failure(529, { type: 'overloaded_error', message: 'Overloaded' }),
  failsInA200: failure(200, { type: 'api_error', message: 'Internal server error' }),
  isTooLong: failure(400, { type: 'invalid_request_error', message: 'prompt is too long' }),

  async askThroughSdk(origin) {
    const client = new Anthropic({ baseURL: origin, apiKey: KEY, authToken: null });
    const { goal, instructions, picture: data, problem } = SAMPLE;
    const messages: Anthropic.MessageParam[] = [
      {
        role: 'user',
        content: [
          { type: 'text', text: goal },
          { type: 'image', source: { type: 'base64', media_type: 'image/png', data } },
        ],
      },
    ];
    const ask = () =>
      client.messages.create({
        model: MODEL,
        max_tokens: 16_000,
        system: instructions,
        tools: [{ type: 'computer_toolset_20260801' }],
        cache_control: { type: 'ephemeral' },
        messages,
      });
    const { content } = await ask();
    const results = [
      'Done.',
      `Error: ${problem}`,
      'Error: Not executed: an earlier action in this turn failed.',
    ].map((text, at): Anthropic.ToolResultBlockParam => ({
      type: 'tool_result',
      tool_use_id: `toolu_${at}`,
      toolset_name: 'computer',
      is_error: at > 0,
      content: [{ type: 'text', text }],
    }));
    messages.push({ role: 'assistant', content }, { role: 'user', content: results });
    await ask();
  },
};
