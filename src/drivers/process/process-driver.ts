import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { HostOptions, ModuleSource } from '../../agent/host-options.ts';
import type { CommandInput } from '../../agent/protocol.ts';
import type { ToolSet } from '../../mcp/tool-sets.ts';
import { withAgentInput } from '../agent-input.ts';
import { totalUsage } from '../../agent/read-report.ts';
import type { Ending } from '../../trial/verdict.ts';
import { compiledPath } from '../../util/package.ts';
import type { Redact } from '../../util/secrets.ts';
import type { AgentDriver, Turn } from '../driver.ts';
import { endingOf } from './ending.ts';
import { keepArtifacts, keepOutput, readTimeline } from './keep-evidence.ts';
import { runCommand } from './run-command.ts';

/** A line for the shell, or a module, which runs in our host program. */
export type ProcessLaunch = { command: string } | { source: ModuleSource };

export interface ProcessOptions {
  launch: ProcessLaunch;
  cwd: string;
  isPlanner: boolean;
  redact: Redact;
  tools: readonly ToolSet[];
  /** Where a module's own Playwright saves its trace. */
  traceFile?: string;
}

export function hostCommand(options: HostOptions): [string, ...string[]] {
  return [process.execPath, compiledPath('src/agent/host'), JSON.stringify(options)];
}

async function runProcess(
  options: ProcessOptions,
  turn: Turn,
  input: CommandInput,
): Promise<Ending> {
  const { launch, cwd, isPlanner, redact, traceFile } = options;
  const { limitMs, signal, scratch, trajectory } = turn;
  const hostFolder = scratch.folder();
  const timelineFile = path.join(hostFolder, 'timeline.jsonl');
  const waitFile = path.join(hostFolder, 'wait.txt');
  const command =
    'command' in launch
      ? launch.command
      : hostCommand({
          source: launch.source,
          timelineFile,
          waitFile,
          traceFile,
          pageUrl: turn.page.url(),
          viewport: turn.page.viewportSize(),
          clientFolder: scratch.folder('client'),
        });
  const raw = await runCommand(command, input, { cwd, scratch: scratch.folder(), signal });
  signal.throwIfAborted();

  const { account } = raw;
  const end = {
    ...raw,
    stdout: redact(raw.stdout),
    stderr: redact(raw.stderr),
    lastLine: redact(raw.lastLine),
    account: account && {
      usage: account.usage,
      message: account.message && redact(account.message),
      outage: account.outage && redact(account.outage),
    },
  };
  if (turn.folder) {
    keepOutput(turn.folder, end);
    trajectory.artifactsLeftOut = keepArtifacts(turn.folder, input.artifactsDir);
  }
  if (isPlanner) {
    const timeline = readTimeline(timelineFile, redact);
    trajectory.plannerSteps = timeline;
    trajectory.steps = timeline.flatMap(({ result }) => result ?? []);
    trajectory.usage = totalUsage(timeline.map(({ usage }) => usage));
  }
  const ending = endingOf(end, limitMs);
  return ending.how === 'timeout' && existsSync(waitFile)
    ? { ...ending, reason: `${ending.reason}\n${readFileSync(waitFile, 'utf8')}` }
    : ending;
}

/** Runs a user's agent in a process of its own, which speaks the command protocol. */
export function processDriver(options: ProcessOptions): AgentDriver {
  return {
    isExternal: true,
    play: (turn) =>
      turn.step('the agent works', () =>
        withAgentInput(turn, options.tools, (input) => runProcess(options, turn, input)),
      ),
  };
}
