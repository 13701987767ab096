import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test, type BrowserContext, type BrowserType, type LaunchOptions } from '@playwright/test';
import { runCommand } from '../agent/command/run-command.ts';
import { Traffic } from '../agent/loop/traffic.ts';
import { totalUsage } from '../agent/protocol.ts';
import type { TrajectoryEvent } from '../results/format.ts';
import { endingOf } from './agent-ending.ts';
import { hostCommand, type ChosenAgent } from './choose-agent.ts';
import { drain } from './drain.ts';
import { keepArtifacts, keepOutput, readTimeline } from './keep-evidence.ts';
import { Onlooker } from './onlooker.ts';
import type { Ending } from './outcome.ts';
import type { Turn } from './play-scripted.ts';
import { currentSettings, redactorFor } from './settings.ts';
import type { TrialRun } from './trial-run.ts';

export interface OwnBrowser {
  context: BrowserContext;
  cdpUrl: string;
}

/** In a shared browser an agent would see other trials' pages, and its new tabs would lose cookies. */
export async function launchOwnBrowser(
  chromium: BrowserType,
  options: LaunchOptions,
  trial: TrialRun,
): Promise<OwnBrowser> {
  const profile = trial.scratch('profile');
  const args = [...(options.args ?? []), '--remote-debugging-port=0'];
  const context = await chromium.launchPersistentContext(profile, { ...options, args });
  const [port] = readFileSync(path.join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  return { context, cdpUrl: `http://127.0.0.1:${port ?? ''}` };
}

/** Gives a user's agent its turn, in a process and a browser of its own. */
export async function playOutside(
  launch: NonNullable<ChosenAgent['launch']>,
  { context, cdpUrl }: OwnBrowser,
  { trial, recovery, limitMs, interrupted }: Turn,
  traceFile?: string,
): Promise<Ending> {
  const settings = currentSettings();
  const { startUrl, files } = await trial.open();
  const traffic = new Traffic(context);
  const onlooker = new Onlooker(context, trial.folder);
  const page = context.pages()[0] ?? (await context.newPage());
  trial.browser = `chromium ${context.browser()?.version() ?? ''}`;
  await test.step('open the start page', async () => {
    await onlooker.watch(page);
    await page.goto(startUrl);
  });

  const artifactsDir = trial.scratch('artifacts');
  const timelineFile = path.join(trial.scratch(), 'timeline.jsonl');
  const command =
    'command' in launch
      ? launch.command
      : hostCommand({ source: launch.source, timelineFile, traceFile });
  const input = {
    protocol: 1 as const,
    goal: trial.task.goal,
    startUrl,
    cdpUrl,
    files,
    recovery,
    timeoutMs: limitMs,
    artifactsDir,
  };
  const raw = await test.step('the agent works', () =>
    runCommand(command, input, {
      cwd: settings.root,
      scratch: trial.scratch(),
      signal: interrupted,
    }));
  interrupted.throwIfAborted();

  await onlooker.dismissDialogs();
  await drain(context, traffic);
  traffic.dispose();
  trial.seal();

  const redact = redactorFor(settings);
  const end = { ...raw, stdout: redact(raw.stdout), stderr: redact(raw.stderr) };
  let events = await onlooker.finish();
  if (settings.agent.kind === 'planner') {
    const timeline = readTimeline(timelineFile, redact);
    const steps = timeline.map(({ at, description, problem }): TrajectoryEvent => ({
      at,
      kind: 'step',
      text: problem ? `${description}: failed: ${problem}` : description,
    }));
    events = [...events, ...steps];
    trial.steps = timeline.flatMap(({ result }) => result ?? []);
    trial.usage = totalUsage(timeline.map(({ usage }) => usage));
  }
  trial.events = events;
  await keepOutput(trial.folder, end);
  await keepArtifacts(trial.folder, artifactsDir);
  return endingOf(end, limitMs);
}

/** Attaches the trace of a module agent's own Playwright, by the same rule as the runner's trace. */
export async function attachAgentTrace(
  traceFile: string | undefined,
  mode: string,
  passed: boolean,
): Promise<void> {
  if (!traceFile || !existsSync(traceFile) || (passed && mode.startsWith('retain'))) return;
  await test.info().attach('trace', { path: traceFile, contentType: 'application/zip' });
}
