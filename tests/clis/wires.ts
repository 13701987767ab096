// How each vendor's API lists tools, and streams a reply. A reply is `{ text }` or `{ name, input }`.
import { randomUUID } from 'node:crypto';

/** `cached` is part of `input`, and `reasoning` of `output`. Each vendor counts them in its own way. */
export const TOKENS = { input: 1000, cached: 400, output: 70, reasoning: 20 };
const { input, cached, output, reasoning } = TOKENS;

const anthropic = {
  path: /\/messages(\?|$)/,
  toolsIn: ({ tools = [] }) => tools.map(({ name }) => name),
  events: (reply, { model }) => [
    {
      type: 'message_start',
      message: {
        id: `msg_${randomUUID()}`,
        type: 'message',
        role: 'assistant',
        model,
        content: [],
        usage: { input_tokens: input - cached, cache_read_input_tokens: cached, output_tokens: 1 },
      },
    },
    {
      type: 'content_block_start',
      index: 0,
      content_block: reply.name
        ? { type: 'tool_use', id: `toolu_${randomUUID()}`, name: reply.name, input: {} }
        : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: reply.name
        ? { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) }
        : { type: 'text_delta', text: reply.text },
    },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: reply.name ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: output },
    },
    { type: 'message_stop' },
  ],
};

const namesIn = (tools, prefix = '') =>
  tools.flatMap((tool) =>
    tool.type === 'namespace'
      ? namesIn(tool.tools, `${tool.name}.`)
      : prefix + (tool.name ?? tool.type),
  );

const responses = {
  path: /\/responses$/,
  toolsIn: ({ tools = [], input: items }) =>
    namesIn([...tools, ...items.flatMap((item) => item.tools ?? [])]),
  events(reply) {
    const [name, namespace] = reply.name?.split('.').reverse() ?? [];
    const item = name
      ? { type: 'custom_tool_call', call_id: randomUUID(), name, namespace, input: reply.input }
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', ...reply }] };
    const usage = {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cached },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: reasoning },
      total_tokens: input + output,
    };
    return [
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: randomUUID(), usage } },
    ];
  },
};

const gemini = {
  path: /:streamGenerateContent/,
  toolsIn: ({ tools = [] }) =>
    tools.flatMap(
      (tool) => tool.functionDeclarations?.map(({ name }) => name) ?? Object.keys(tool),
    ),
  events(reply) {
    const part = reply.name ? { functionCall: { name: reply.name, args: reply.input } } : reply;
    const usageMetadata = {
      promptTokenCount: input,
      cachedContentTokenCount: cached,
      candidatesTokenCount: output - reasoning,
      thoughtsTokenCount: reasoning,
      totalTokenCount: input + output,
    };
    const content = { role: 'model', parts: [part] };
    return [{ candidates: [{ content, finishReason: 'STOP' }], usageMetadata }];
  },
};

const chat = {
  path: /\/chat\/completions$/,
  toolsIn: ({ tools = [] }) => tools.map((tool) => tool.function.name),
  events(reply) {
    const call = { name: reply.name, arguments: JSON.stringify(reply.input) };
    const delta = reply.name
      ? { tool_calls: [{ index: 0, id: randomUUID(), type: 'function', function: call }] }
      : { content: reply.text };
    const usage = {
      prompt_tokens: input,
      prompt_tokens_details: { cached_tokens: cached },
      completion_tokens: output,
      completion_tokens_details: { reasoning_tokens: reasoning },
    };
    const finish_reason = reply.name ? 'tool_calls' : 'stop';
    return [{ choices: [{ index: 0, delta, finish_reason }], usage }];
  },
};

export const WIRES = [anthropic, responses, gemini, chat];
