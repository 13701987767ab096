import { z } from 'zod';

/** The exit status by which a command says that its provider failed, and not the agent. */
export const PROVIDER_FAILED = 75;

/** The one line of JSON that a command agent gets on standard input. */
export const commandInputSchema = z.object({
  protocol: z.literal(1),
  goal: z.string(),
  /** The site's own day, as YYYY-MM-DD, where it has a fixed one. */
  today: z.string().optional(),
  startUrl: z.string(),
  cdpUrl: z.string(),
  /** An MCP server for the same browser, over streamable HTTP, and a file that names it under `mcpServers`. */
  mcpUrl: z.string().optional(),
  mcpConfig: z.string().optional(),
  files: z.array(z.string()),
  recovery: z.boolean(),
  /** 0 means no limit. */
  timeoutMs: z.number(),
  artifactsDir: z.string(),
});

/** What a command agent reads from standard input. */
export type CommandInput = z.infer<typeof commandInputSchema>;
