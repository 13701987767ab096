import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface ChatRequest {
  model: string;
  messages: { role: string; content: string | { text?: string }[] | null }[];
}

export interface Failure {
  status: number;
  body: object;
}

/** A message of the assistant, or a failure. */
export type Reply = { content: string | null; tool_calls?: object[] } | Failure;
export type Script = (request: ChatRequest) => Reply;

export const TOKENS_A_REPLY = { input: 100, output: 7 };

export function textOf(messages: ChatRequest['messages']): string {
  return messages
    .flatMap(({ content }) => (Array.isArray(content) ? content.map(({ text }) => text) : content))
    .join('\n');
}

export function says(content: string | object): Reply {
  return { content: typeof content === 'string' ? content : JSON.stringify(content) };
}

export function calls(name: string, input: object = {}): Reply {
  const call = { name, arguments: JSON.stringify(input) };
  return {
    content: null,
    tool_calls: [{ id: crypto.randomUUID(), type: 'function', function: call }],
  };
}

/** An OpenAI-compatible endpoint on loopback, with tool calls. */
export async function scriptedModel(script: Script) {
  const requests: ChatRequest[] = [];
  const scriptErrors: unknown[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as ChatRequest;
    requests.push(body);
    let reply: Reply = { status: 400, body: { error: { message: 'The script failed.' } } };
    try {
      reply = script(body);
    } catch (error) {
      scriptErrors.push(error);
    }
    const headers = { 'content-type': 'application/json', 'retry-after-ms': '1' };
    if ('status' in reply) {
      response.writeHead(reply.status, headers).end(JSON.stringify(reply.body));
      return;
    }
    const { input, output } = TOKENS_A_REPLY;
    const message = { role: 'assistant', ...reply };
    const completion = {
      choices: [{ index: 0, message, finish_reason: reply.tool_calls ? 'tool_calls' : 'stop' }],
      usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
    };
    response.writeHead(200, headers).end(JSON.stringify(completion));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  server.unref();
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/v1`, requests, scriptErrors };
}
