import path from 'node:path';
import { runCommand } from './run-command.ts';
import { Traffic } from '../../browser/network/traffic.ts';
import type { TimelineEntry } from '../../agent/planner/planner.ts';
import { totalUsage, type CommandInput } from '../../agent/protocol.ts';
import { type Usage } from '../../results/report.ts';
import { endingOf } from './ending.ts';
import { hostCommand, type ChosenAgent } from '../../run/choose-agent.ts';
import { drain } from '../../browser/network/drain.ts';
import { keepArtifacts, keepOutput, readTimeline } from './keep-evidence.ts';
import type { TrajectoryRecorder } from '../../browser/recording/recorder.ts';
import type { Ending } from '../../trial/verdict.ts';
import type { OwnBrowser } from '../../browser/launch.ts';
import type { Scratch } from '../../util/scratch.ts';
import { redactorFor, type Settings } from '../../run/settings.ts';

export interface OutsideTurn extends Pick<
  CommandInput,
  'goal' | 'startUrl' | 'files' | 'recovery'
> {
  limitMs: number;
  interrupted: AbortSignal;
  /** Where the agent's output and artifacts are kept. */
  folder: string;
  scratch: Scratch;
  traceFile?: string;
  /** Called once the agent has ended and the browser's requests have finished. */
  onSettled?: () => void;
}

/** Runs a user's agent in a process of its own, on a browser that is at the start. */
export async function runOutside(
  settings: Pick<Settings, 'options' | 'root' | 'agent'> & Required<Pick<ChosenAgent, 'launch'>>,
  { context, cdpUrl }: OwnBrowser,
  recorder: TrajectoryRecorder,
  {
    goal,
    startUrl,
    files,
    recovery,
    limitMs,
    interrupted,
    folder,
    scratch,
    traceFile,
    onSettled,
  }: OutsideTurn,
): Promise<{ ending: Ending; timeline?: TimelineEntry[]; usage?: Usage }> {
  const { launch, root, agent } = settings;
  const traffic = new Traffic(context);
  const artifactsDir = scratch.folder('artifacts');
  const timelineFile = path.join(scratch.folder(), 'timeline.jsonl');
  const pageUrl = context.pages()[0]?.url();
  const command =
    'command' in launch
      ? launch.command
      : hostCommand({
          source: launch.source,
          timelineFile,
          traceFile,
          pageUrl,
          clientFolder: scratch.folder('client'),
        });
  const input = {
    protocol: 1 as const,
    goal,
    startUrl,
    cdpUrl,
    files,
    recovery,
    timeoutMs: limitMs,
    artifactsDir,
  };
  const raw = await runCommand(command, input, {
    cwd: root,
    scratch: scratch.folder(),
    signal: interrupted,
  });
  interrupted.throwIfAborted();

  await recorder.dismissDialogs();
  await drain(context, traffic);
  traffic.dispose();
  onSettled?.();

  const redact = redactorFor(settings);
  const end = { ...raw, stdout: redact(raw.stdout), stderr: redact(raw.stderr) };
  await keepOutput(folder, end);
  await keepArtifacts(folder, artifactsDir);
  const timeline = agent.kind === 'planner' ? readTimeline(timelineFile, redact) : undefined;
  return {
    ending: endingOf(end, limitMs),
    timeline,
    usage: timeline && totalUsage(timeline.map(({ usage }) => usage)),
  };
}
