import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { CommandInput } from '../agent/protocol.ts';
import type { ToolTarget } from '../mcp/call-tool.ts';
import { serveMcp } from '../mcp/endpoint.ts';
import type { ToolSet } from '../mcp/tool-sets.ts';
import { actionLog } from '../trial/action-log.ts';
import type { Turn } from './driver.ts';

/** The browser is watched only from the first call on, so that an agent which uses CDP meets nothing of ours. */
async function toolTargetOf({ page, files, today, trajectory, folder }: Turn): Promise<ToolTarget> {
  const [{ Controller }, { Tabs }] = await Promise.all([
    import('../actions/controller.ts'),
    import('../actions/tabs.ts'),
  ]);
  return {
    controller: new Controller(await Tabs.watch(page), files),
    today,
    log: actionLog(trajectory, folder),
  };
}

function instructionsFor({ today, files }: Turn): string {
  return [
    'The browser is already open on the site that the task is about. Look at the page first.',
    today && `On this site, today is ${today}.`,
    files.length > 0 &&
      `The task's files are: ${files.map((file) => path.basename(file)).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Makes an outside agent's input. Its MCP server, with these tools, lasts as long as the work. */
export async function withAgentInput<Result>(
  turn: Turn,
  sets: readonly ToolSet[],
  work: (input: CommandInput) => Promise<Result>,
): Promise<Result> {
  const { goal, today, startUrl, cdpUrl, files, recovery, limitMs, scratch } = turn;
  if (cdpUrl === undefined) throw new TypeError('an external agent needs a browser of its own');
  let target: Promise<ToolTarget> | undefined;
  const mcp = await serveMcp({
    sets,
    instructions: instructionsFor(turn),
    target: () => (target ??= toolTargetOf(turn)),
  });
  try {
    const mcpConfig = path.join(scratch.folder(), 'mcp.json');
    writeFileSync(
      mcpConfig,
      JSON.stringify({ mcpServers: { browser: { type: 'http', url: mcp.url } } }),
    );
    const artifactsDir = scratch.folder('artifacts');
    return await work({
      protocol: 1,
      goal,
      today,
      startUrl,
      cdpUrl,
      mcpUrl: mcp.url,
      mcpConfig,
      files,
      recovery,
      timeoutMs: limitMs,
      artifactsDir,
    });
  } finally {
    await mcp.close();
    await target?.then(({ controller }) => controller.close()).catch(() => undefined);
  }
}
