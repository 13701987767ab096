import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isFromBrowser, newToken, NO_BROWSERS } from '../util/loopback.ts';
import type { McpOptions } from './server.ts';

interface Handler {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

export interface McpEndpoint {
  url: string;
  close(): Promise<void>;
}

const handlers = new Map<string, () => Promise<Handler>>();
let origin: Promise<string> | undefined;

/** Most commands never call, so the SDK is loaded only when one does. */
async function handlerFor(options: McpOptions, closed: AbortSignal): Promise<Handler> {
  const [{ createMcpHandler }, { toNodeHandler }, { mcpServers }] = await Promise.all([
    import('@modelcontextprotocol/server'),
    import('@modelcontextprotocol/node'),
    import('./server.ts'),
  ]);
  const handler = createMcpHandler(mcpServers(options, closed));
  return { handle: toNodeHandler(handler), close: () => handler.close() };
}

async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const handler = handlers.get(request.url?.replace(/\/?(?:\?.*)?$/, '') ?? '');
  if (isFromBrowser(request.headers)) response.writeHead(403).end(NO_BROWSERS);
  else if (handler) await (await handler()).handle(request, response);
  else response.writeHead(404).end('No trial has this address.');
}

async function listen(): Promise<string> {
  const server = createServer(
    (request, response) => void route(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Serves MCP over streamable HTTP for one trial. A process's trials share a port, and each has its own token. */
export async function serveMcp(options: McpOptions): Promise<McpEndpoint> {
  const path = `/${newToken()}/mcp`;
  let handler: Promise<Handler> | undefined;
  const closing = new AbortController();
  handlers.set(path, () => (handler ??= handlerFor(options, closing.signal)));
  return {
    url: (await (origin ??= listen())) + path,
    async close() {
      handlers.delete(path);
      closing.abort(new Error('The trial is over.'));
      await (await handler)?.close();
    },
  };
}
