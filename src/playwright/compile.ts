import path from 'node:path';
import type { TestDetails, TestInfo } from '@playwright/test';
import { isInjected } from '../results/trials.ts';
import { loadTask } from '../task/catalog.ts';
import { instantiate } from '../task/instantiate.ts';
import { categoryTitles } from '../task/suites.ts';
import type { ChosenAgent } from '../run/choose-agent.ts';
import type { test } from './fixtures.ts';
import type { Ending } from '../trial/verdict.ts';
import { attachAgentTrace, playOutside } from '../drivers/play.ts';
import { playScripted } from '../drivers/driver.ts';
import { SCRIPTED_AGENTS, type ScriptedAgent } from '../drivers/scripted/agents.ts';
import { currentSettings } from '../run/settings.ts';
import { showTrajectory } from './show-trajectory.ts';
import { showVerdict } from './show-verdict.ts';
import { testCasesOf, type TestCase } from '../run/selection.ts';
import { annotationsOf } from './annotations.ts';

async function refuseBadTasks(cases: readonly TestCase[]): Promise<void> {
  for (const { entry, key } of cases.filter(({ key }) => !isInjected(key.fault))) {
    instantiate(await loadTask(entry), key.seed);
    categoryTitles(entry.file);
  }
}

type Body = Parameters<typeof test>[2];

export interface CompiledTest {
  title: string;
  details: TestDetails;
  body: Body;
}

/** A test that is stopped takes the browser from the agent, and what follows is not the agent's doing. */
function unlessStopped(ending: Ending, { status }: TestInfo): Ending {
  const stopped = status === 'interrupted' || status === 'timedOut';
  return stopped ? { how: 'error', reason: `The test was ${status}.` } : ending;
}

function scriptedBody(agent: ScriptedAgent): Body {
  return async ({ turn, page }, testInfo) => {
    const ending = await playScripted(agent.build(turn.trial.task), page, turn);
    const result = turn.trial.conclude(unlessStopped(ending, testInfo));
    await showTrajectory(turn.trial);
    await showVerdict(turn.trial, result, page.context());
  };
}

function outsideBody(launch: NonNullable<ChosenAgent['launch']>): Body {
  return async ({ turn, ownBrowser, trace }, testInfo) => {
    const { trial } = turn;
    const mode = typeof trace === 'string' ? trace : trace.mode;
    const traced = mode === 'on' || mode.startsWith('retain');
    const traceFile = traced ? path.join(trial.scratch.folder(), 'trace.zip') : undefined;
    const ending = await playOutside(launch, ownBrowser, turn, traceFile);
    // Nothing more is needed of it, so it closes while the trial is judged and reported.
    void ownBrowser.close();
    const result = trial.conclude(unlessStopped(ending, testInfo));
    await attachAgentTrace(traceFile, mode, result.outcome === 'passed');
    await showTrajectory(trial);
    await showVerdict(trial, result, ownBrowser.context);
  };
}

/** One Playwright test for each chosen task and seed. */
export async function compileTasks(): Promise<CompiledTest[]> {
  const settings = currentSettings();
  const cases = testCasesOf(settings);
  // Once, before any trial. A worker then needs only the tasks that it runs.
  if (process.env.TEST_WORKER_INDEX === undefined) await refuseBadTasks(cases);

  const { launch, agent } = settings;
  const body = launch
    ? outsideBody(launch)
    : scriptedBody(SCRIPTED_AGENTS.get(agent.name) as ScriptedAgent);
  return cases.map(({ title, entry, key }) => ({
    title,
    details: { tag: [`@${entry.suite}`, `@${entry.category}`], annotation: annotationsOf(key) },
    body,
  }));
}
