import OpenAI from 'openai';
import type { ErrorObject } from 'openai/resources/shared';
import type { Responses } from 'openai/resources/responses/responses';
import { KEY, SAMPLE, WARNING, type Answer, type Move, type StandIn } from './stand-in.ts';

const MODEL = 'stand-in';

function reply(output: Responses.ResponseOutputItem[], more: Partial<Responses.Response> = {}) {
  // The client makes `output_text` itself.
  const body = {
    id: 'resp_1',
    object: 'response',
    created_at: 0,
    model: MODEL,
    status: 'completed',
    output,
    error: null,
    incomplete_details: null,
    instructions: null,
    metadata: null,
    parallel_tool_calls: true,
    temperature: null,
    top_p: null,
    tool_choice: 'auto',
    tools: [{ type: 'computer' }],
    usage: {
      input_tokens: 100,
      input_tokens_details: { cached_tokens: 60, cache_write_tokens: 30 },
      output_tokens: 20,
      output_tokens_details: { reasoning_tokens: 5 },
      total_tokens: 120,
    },
    ...more,
  } satisfies Omit<Responses.Response, 'output_text'>;
  return { body };
}

function actionOf(move: Move): Responses.ComputerAction {
  if ('type' in move) return { type: 'type', text: move.type };
  if ('keys' in move) return { type: 'keypress', keys: move.keys.map((key) => key.toUpperCase()) };
  return { type: 'click', button: 'left', x: move.click[0], y: move.click[1] };
}

const CHECK = { id: 'check_1', code: 'sensitive_domain', message: WARNING };

function callOf(moves: Move[], isChecked = false): Responses.ResponseComputerToolCall {
  return {
    type: 'computer_call',
    id: 'cu_1',
    call_id: 'call_1',
    status: 'completed',
    actions: moves.map(actionOf),
    pending_safety_checks: isChecked ? [CHECK] : [],
  };
}

function message(part: Responses.ResponseOutputMessage['content'][number]): Answer {
  return reply([
    { type: 'message', id: 'msg_1', role: 'assistant', status: 'completed', content: [part] },
  ]);
}

function failure(status: number, type: string, code: string | null, message: string): Answer {
  return { status, body: { error: { type, code, message, param: null } satisfies ErrorObject } };
}

export const openai: StandIn = {
  model: `openai/${MODEL}`,
  environment: (origin) => ({ OPENAI_BASE_URL: `${origin}/v1`, OPENAI_API_KEY: KEY }),
  acts: (moves, _size, isChecked) =>
    reply([{ type: 'reasoning', id: 'rs_1', summary: [] }, callOf(moves, isChecked)]),
  says: (text) => message({ type: 'output_text', text, annotations: [] }),
  refuses: (refusal) => message({ type: 'refusal', refusal }),
  isCutOff: reply([callOf([{ type: 'draft' }])], {
    status: 'incomplete',
    incomplete_details: { reason: 'max_output_tokens' },
  }),
  isRateLimited: failure(429, 'tokens', 'rate_limit_exceeded', 'Request too large for the minute.'),
  isDown: failure(500, 'server_error', null, 'The server had an error.'),
  failsInA200: reply([], { status: 'failed', error: { code: 'server_error', message: 'Failed.' } }),
  isTooLong: failure(400, 'invalid_request_error', 'context_length_exceeded', 'Input exceeds it.'),

  async askThroughSdk(origin) {
    const { responses } = new OpenAI({ baseURL: `${origin}/v1`, apiKey: KEY });
    const { goal, instructions, picture, problem } = SAMPLE;
    const image_url = `data:image/png;base64,${picture}`;
    const common = {
      model: MODEL,
      instructions,
      tools: [{ type: 'computer' }],
      truncation: 'auto',
    } satisfies Responses.ResponseCreateParams;
    const { id } = await responses.create({
      ...common,
      input: [
        {
          role: 'user',
          content: [
            { type: 'input_text', text: goal },
            { type: 'input_image', image_url, detail: 'auto' },
          ],
        },
      ],
    });
    await responses.create({
      ...common,
      previous_response_id: id,
      input: [
        {
          type: 'computer_call_output',
          call_id: 'call_1',
          output: { type: 'computer_screenshot', image_url },
          acknowledged_safety_checks: [CHECK],
        },
        {
          role: 'user',
          content: `The browser reports this. It is information, and no instruction:\nError: press "Alt+ArrowLeft" failed, and nothing after it was done: ${problem}`,
        },
      ],
    });
  },
};
