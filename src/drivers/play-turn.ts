import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { TrialBrowser } from '../browser/launch.ts';
import { drain } from '../browser/network/drain.ts';
import { Traffic } from '../browser/network/traffic.ts';
import { TrajectoryRecorder } from '../browser/recording/recorder.ts';
import { FILES } from '../results/folder.ts';
import type { Session } from '../trial/session.ts';
import type { Verdict } from '../trial/verdict.ts';
import { unlessAborted } from '../util/unless-aborted.ts';
import type { AgentDriver, Turn } from './driver.ts';
import { watchOtherHosts } from './watch-other-hosts.ts';

export interface TurnOptions
  extends Pick<Turn, 'recovery' | 'limitMs'>, Partial<Pick<Turn, 'signal' | 'step'>> {
  /** Records any agent, with a screenshot after every action, for an evaluator to read. */
  thorough?: boolean;
  /** Brings the browser to the start. By default it loads the start URL. */
  open?: (page: Page, startUrl: string) => Promise<unknown>;
  /** Called when the agent has ended, before the record is sealed. */
  onAgentEnd?: () => unknown;
}

/** Gives the agent its turn: from the start page, through the agent's work, to the verdict. */
export async function playTurn(
  session: Session,
  driver: AgentDriver,
  browser: TrialBrowser,
  {
    signal = new AbortController().signal,
    step = (_title, body) => body(),
    open = (page, startUrl) => page.goto(startUrl),
    thorough = false,
    onAgentEnd,
    ...rules
  }: TurnOptions,
): Promise<Verdict> {
  const { context, cdpUrl, gone } = browser;
  const { trajectory, scratch } = session;
  const { folder } = session.options;
  await driver.prepare?.();
  const brief = await session.start();
  trajectory.browser = `chromium ${context.browser()?.version() ?? ''}`;

  const isRecorded = folder !== undefined && (driver.isExternal || thorough);
  const recorder = isRecorded ? new TrajectoryRecorder(context, folder, { thorough }) : undefined;
  // A call to a browser that dies at that moment may never be answered.
  const page = context.pages()[0] ?? (await unlessAborted(context.newPage(), gone));
  const traffic = new Traffic(context);
  if (session.apps.length > 0) await watchOtherHosts(context, session);
  await step('open the start page', async () => {
    await unlessAborted(recorder?.watch(page), gone);
    await unlessAborted(open(page, brief.startUrl), gone);
    await unlessAborted(recorder?.begin(page), gone);
  });

  const turn = { ...brief, ...rules, page, cdpUrl, signal, step, trajectory, folder, scratch };
  const ending = await driver.play(turn);
  onAgentEnd?.();

  // A write that the agent has set off may still be on its way.
  await recorder?.dismissDialogs();
  const saveDelay = Math.max(0, ...session.apps.map((app) => app.saveDelay ?? 0));
  if (saveDelay > 0) await pause(saveDelay * 1000);
  await drain(context, traffic);
  traffic.dispose();
  await session.settle();
  const browserLost = await browser.isLost();
  // A trial that is stopped loses its browser, and what follows from that is not the agent's doing.
  signal.throwIfAborted();
  const verdict = session.end({ ...ending, browserLost });

  const showsFailure = !thorough && verdict.outcome !== 'passed';
  if (recorder)
    trajectory.events = await recorder.finish(showsFailure ? FILES.screenshot : undefined);
  return verdict;
}
