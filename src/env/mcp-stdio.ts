import { Console } from 'node:console';
import { once } from 'node:events';
import path from 'node:path';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { keepReport } from '../agent/read-report.ts';
import type { ToolTarget } from '../mcp/call-tool.ts';
import type { Reply } from '../mcp/reply.ts';
import { mcpServers, type OwnTool } from '../mcp/server.ts';
import { DEFAULT_TOOL_SETS } from '../mcp/tool-sets.ts';
import type { Run } from '../results/format.ts';
import { agentReportSchema } from '../results/report.ts';
import { trialsOf } from '../results/trials.ts';
import { levelsOfTasks } from '../run/levels.ts';
import { requireBearableSize, selectionOf } from '../run/selection.ts';
import { describeIssues } from '../util/errors.ts';
import type { Episode } from './episode.ts';
import { Episodes } from './episodes.ts';
import type { EnvSettings } from './options.ts';

const INSTRUCTIONS =
  'Call next_task, do what its goal says with the browser tools, and call finish_task. Go on until no task is left.';

const finishSchema = z.object({
  status: agentReportSchema.shape.status.default('done'),
  message: z.string().optional().describe('What you did, or why you did not'),
  answer: agentReportSchema.shape.answer.describe(
    'If the goal asks you to tell something: that alone',
  ),
});

/** Leads one MCP client on standard input and output through the chosen trials, until it leaves or `stopped` resolves. */
export async function serveTasksOverMcp(
  settings: EnvSettings,
  stopped: Promise<unknown>,
): Promise<{ run?: Run; folder?: string }> {
  // Standard output is the protocol's, and a user's task may log.
  globalThis.console = new Console(process.stderr);
  const sets = settings.options.mcpTools ?? DEFAULT_TOOL_SETS;
  const levels = await levelsOfTasks(settings);
  const selection = selectionOf({ ...settings, levels, namedProjects: ['recovery-on'] });
  requireBearableSize(selection);
  const planned = trialsOf(selection);
  const episodes = new Episodes(settings, { kind: 'mcp', tools: sets, planned });
  const left = [...planned].reverse();
  let episode: Episode | undefined;

  async function target(): Promise<ToolTarget> {
    if (!episode) throw new Error('No task is open. Call next_task.');
    if (episode.over.aborted) throw new Error('This task is over. Call next_task.');
    episode.touch();
    const { controller, brief } = await episode.started;
    return { controller, today: brief.today, log: episode.log, over: episode.over };
  }

  function log(
    description: string,
    action: { type: string; value?: string },
    problem?: string,
  ): void {
    if (!episode || episode.over.aborted) return;
    episode.touch();
    episode.log({ at: Date.now(), description, action, problem });
  }

  async function nextTask(): Promise<Reply> {
    // A client that asks twice has lost the goal, and must not lose the trial with it.
    if (!episode || episode.over.aborted) {
      const { task, seed, fault, level } = left.pop() ?? {};
      if (!task) return { result: 'No task is left.' };
      episode = await (await episodes.prepare({ task, seed, fault, level }))();
    }
    const { brief, controller } = await episode.started;
    const at = Date.now();
    const view = await controller.screen.view(
      sets.includes('snapshot') ? { snapshot: true } : { screenshot: true },
    );
    episode.touch();
    episode.log({ at, description: 'next_task', action: { type: 'next_task' } }, view);
    if (left.length > 0) episodes.pool.prepare();
    const files = brief.files.map((file) => `File: ${path.basename(file)}`);
    return { result: [`Goal: ${brief.goal}`, ...files].join('\n'), view, today: brief.today };
  }

  async function finishTask(input: unknown): Promise<Reply> {
    const { data: report, error } = finishSchema.safeParse(input);
    if (error) {
      log('finish_task', { type: 'finish_task' }, describeIssues(error));
      throw error;
    }
    log(`finish_task: ${report.status}`, { type: 'finish', value: report.status });
    const finished = episode;
    if (!finished) throw new Error('No task is open. Call next_task.');
    episode = undefined;
    const { outcome } = await finished.end({ how: 'finished', report: keepReport(report) });
    // A desktop app may keep us running for days, or kill us without a word.
    episodes.run?.report();
    return { result: `Outcome: ${outcome}. Tasks left: ${left.length}.` };
  }

  const ownTools: OwnTool[] = [
    {
      name: 'next_task',
      description:
        'Open the next task in the browser, and get its goal. While one is open, it gives that one again.',
      input: z.object({}),
      call: nextTask,
    },
    {
      name: 'finish_task',
      description: 'End the open task. It is then judged, and cannot be changed.',
      input: finishSchema,
      call: finishTask,
    },
  ];
  // A reply to a client that has died must not end us before the run is stored.
  process.stdout.on('error', () => undefined);
  const server = serveStdio(mcpServers({ sets, instructions: INSTRUCTIONS, target, ownTools }));
  const hasLeft = await Promise.race([
    once(process.stdin, 'end').then(() => true),
    stopped.then(() => false),
  ]);
  if (hasLeft) await episode?.end({ how: 'finished' });
  const run = await episodes.close();
  await server.close();
  return { run, folder: episodes.run?.folder };
}
