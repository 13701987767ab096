import { Server, type Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { describeIssues, detailOf } from '../util/errors.ts';
import { inTurn } from '../util/in-turn.ts';
import { packageVersion } from '../util/package.ts';
import { callTool, type ToolTarget } from './call-tool.ts';
import { toolResult, type Reply } from './reply.ts';
import type { ToolSet } from './tool-sets.ts';
import { toolsIn } from './tools.ts';

/** A tool that works on something other than the browser. */
export interface OwnTool {
  name: string;
  description: string;
  input: z.ZodObject;
  call(input: unknown): Promise<Reply>;
}

export interface McpOptions {
  sets: readonly ToolSet[];
  instructions: string;
  /** The browser that a call goes to. It throws if there is none. */
  target(): Promise<ToolTarget>;
  ownTools?: OwnTool[];
}

const listings = new WeakMap<z.ZodObject, Tool>();

function listingOf({
  name,
  description,
  input,
  isReadOnly = false,
}: Omit<OwnTool, 'call'> & { isReadOnly?: boolean }): Tool {
  const listing = listings.get(input) ?? {
    name,
    description,
    inputSchema: z.toJSONSchema(input, { io: 'input' }) as Tool['inputSchema'],
    annotations: { readOnlyHint: isReadOnly },
  };
  listings.set(input, listing);
  return listing;
}

/**
 * Gives the SDK's factory of servers, which all work on one browser. It is the low-level server, so
 * that a call with bad arguments also reaches us, and the trajectory.
 */
export function mcpServers(options: McpOptions, closed?: AbortSignal): () => Server {
  const { sets, instructions, ownTools = [] } = options;
  const version = packageVersion();
  // A client may send several calls at once, and the browser has one pointer.
  const enqueue = inTurn();

  async function call(name: string, input: unknown): Promise<Reply> {
    try {
      // A call that was still waiting for its turn must not act after the trial.
      closed?.throwIfAborted();
      const own = ownTools.find((tool) => tool.name === name);
      if (own) return await own.call(input);
      return await callTool(name, input, sets, { over: closed, ...(await options.target()) });
    } catch (error) {
      return { problem: error instanceof z.ZodError ? describeIssues(error) : detailOf(error) };
    }
  }

  return () => {
    const server = new Server(
      { name: 'browser', version },
      { capabilities: { tools: {} }, instructions },
    );
    server.setRequestHandler('tools/list', () => ({
      tools: [...ownTools, ...toolsIn(sets)].map(listingOf),
    }));
    server.setRequestHandler('tools/call', async ({ params }) =>
      toolResult(await enqueue(() => call(params.name, params.arguments ?? {}))),
    );
    return server;
  };
}
