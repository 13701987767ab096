import path from 'node:path';
import type { HostOptions, ModuleSource } from '../../agent/host-options.ts';
import { totalUsage } from '../../agent/read-report.ts';
import type { Ending } from '../../trial/verdict.ts';
import { compiledPath } from '../../util/package.ts';
import type { Redact } from '../../util/secrets.ts';
import type { AgentDriver, Turn } from '../driver.ts';
import { endingOf } from './ending.ts';
import { keepArtifacts, keepOutput, readTimeline } from './keep-evidence.ts';
import { runCommand } from './run-command.ts';

/** A line for the shell, or a module, which runs in our host program. */
export type Launch = { command: string } | { source: ModuleSource };

export interface ProcessOptions {
  launch: Launch;
  cwd: string;
  isPlanner: boolean;
  redact: Redact;
  /** Where a module's own Playwright saves its trace. */
  traceFile?: string;
}

export function hostCommand(options: HostOptions): [string, ...string[]] {
  return [process.execPath, compiledPath('src/agent/host'), JSON.stringify(options)];
}

async function runProcess(options: ProcessOptions, turn: Turn): Promise<Ending> {
  const { launch, cwd, isPlanner, redact, traceFile } = options;
  const { goal, today, startUrl, cdpUrl, files, recovery, limitMs } = turn;
  const { signal, scratch, trajectory } = turn;
  if (cdpUrl === undefined) throw new TypeError('an external agent needs a browser of its own');
  const artifactsDir = scratch.folder('artifacts');
  const timelineFile = path.join(scratch.folder(), 'timeline.jsonl');
  const command =
    'command' in launch
      ? launch.command
      : hostCommand({
          source: launch.source,
          timelineFile,
          traceFile,
          pageUrl: turn.page.url(),
          viewport: turn.page.viewportSize(),
          clientFolder: scratch.folder('client'),
        });
  const raw = await runCommand(
    command,
    {
      protocol: 1,
      goal,
      today,
      startUrl,
      cdpUrl,
      files,
      recovery,
      timeoutMs: limitMs,
      artifactsDir,
    },
    { cwd, scratch: scratch.folder(), signal },
  );
  signal.throwIfAborted();

  const end = {
    ...raw,
    stdout: redact(raw.stdout),
    stderr: redact(raw.stderr),
    lastLine: redact(raw.lastLine),
  };
  if (turn.folder) {
    keepOutput(turn.folder, end);
    trajectory.artifactsLeftOut = keepArtifacts(turn.folder, artifactsDir);
  }
  if (isPlanner) {
    const timeline = readTimeline(timelineFile, redact);
    trajectory.plannerSteps = timeline;
    trajectory.steps = timeline.flatMap(({ result }) => result ?? []);
    trajectory.usage = totalUsage(timeline.map(({ usage }) => usage));
  }
  return endingOf(end, limitMs);
}

/** Runs a user's agent in a process of its own, which speaks the command protocol. */
export function processDriver(options: ProcessOptions): AgentDriver {
  return {
    isExternal: true,
    play: (turn) => turn.step('the agent works', () => runProcess(options, turn)),
  };
}
