import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect } from '@playwright/test';

/** The official client, with the latest snapshot's refs at hand. */
export async function connect(transport) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(transport);
  const replies = [];

  async function attempt(name, input = {}) {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    replies.push(content[0].text);
    return { text: content[0].text, image: content[1], isError };
  }

  async function call(name, input = {}) {
    const { text, isError } = await attempt(name, input);
    expect(isError, text).toBe(false);
    return text;
  }

  function ref(element) {
    const snapshot = replies.findLast((text) => text.includes('### Snapshot'));
    expect(snapshot).toContain(element);
    return /\[ref=(\w+)/.exec(snapshot.slice(snapshot.indexOf(element)))[1];
  }

  const toolNames = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { client, replies, attempt, call, ref, toolNames };
}

export function connectTo(url) {
  return connect(new StreamableHTTPClientTransport(new URL(url)));
}
