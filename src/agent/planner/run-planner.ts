import { setImmediate as nextTick } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { detailOf } from '../../util/errors.ts';
import { unlessAborted } from '../../util/unless-aborted.ts';
import { isProviderFailure } from '../provider-error.ts';
import { Loop, type LoopOptions } from '../loop/loop.ts';
import { describeStep, describeTarget, targetOf, type Step } from '../../steps/step.ts';
import { keepUsage, totalUsage } from '../read-report.ts';
import type { AgentReport } from '../../results/report.ts';
import { interpret, type Intent } from './decision.ts';
import { observeForPlanner } from './observe.ts';
import type { Planner, PlannerObservation, TimelineEntry } from './planner.ts';

const DEFAULT_MAX_STEPS = 30;

export interface PlannerOptions extends LoopOptions {
  goal: string;
  today?: string;
  files?: string[];
  /** Called with each entry of the timeline as it ends, and with what the planner chose it from. */
  onEntry?: (entry: TimelineEntry, observation: PlannerObservation) => void;
}

/** How `runPlanner` ended, with every step that it took. */
export interface PlannerResult extends AgentReport {
  timeline: TimelineEntry[];
}

function withValue(step: Step): string {
  return 'value' in step
    ? `${describeStep(step)} with ${JSON.stringify(step.value)}`
    : describeStep(step);
}

function inParts(step: Step): TimelineEntry['action'] {
  const target = targetOf(step);
  const { value, key, url } = step as Partial<Record<'value' | 'key' | 'url', string | string[]>>;
  return {
    type: step.action,
    target: target && describeTarget(target),
    value: (value ?? key ?? url)?.toString(),
  };
}

/** When the budget is spent, a planner gets one more tick to say that its provider was to blame. */
async function withinBudget(deciding: unknown, budget: AbortSignal): Promise<unknown> {
  try {
    return await unlessAborted(deciding, budget);
  } catch (error) {
    await Promise.race([deciding, nextTick()]);
    throw error;
  }
}

/** Asks a planner for one step after another, and has the loop carry each out. */
export async function runPlanner(
  page: Page,
  planner: Planner,
  options: PlannerOptions,
): Promise<PlannerResult> {
  const { goal, today, files = [], onEntry, ...loopOptions } = options;
  const { maxSteps = DEFAULT_MAX_STEPS, maxMs, screenshots = false } = planner;
  const budget =
    maxMs === undefined ? new AbortController().signal : AbortSignal.timeout(Math.ceil(maxMs));
  const signal = options.signal ? AbortSignal.any([options.signal, budget]) : budget;
  const loop = new Loop(page, {
    chooseExit: planner.chooseExit?.bind(planner),
    ...loopOptions,
    signal,
  });
  const timeline: TimelineEntry[] = [];

  async function takeTurn(): Promise<AgentReport | undefined> {
    const { browsing } = loop;
    const at = Date.now();
    const seen = await browsing.observe();
    const observation = await observeForPlanner(browsing, seen, { goal, screenshots });
    const context = { goal, today, files, observation, history: [...timeline], signal };
    const decision = await withinBudget(planner.next(context), budget);
    const extras = (decision ?? {}) as { usage?: unknown; thought?: unknown };
    const usage = keepUsage(extras.usage);
    const thought = typeof extras.thought === 'string' ? extras.thought : undefined;
    const note = (entry: Omit<TimelineEntry, 'at' | 'url' | 'usage'>): void => {
      const whole = { at, url: seen.url, usage, thought, ...entry };
      timeline.push(whole);
      onEntry?.(whole, observation);
    };

    let intent: Intent;
    try {
      intent = interpret(decision, { seen, files, tabs: observation.tabs.length });
    } catch (error) {
      note({ description: 'no valid step', problem: detailOf(error) });
      return undefined;
    }
    if ('report' in intent) {
      note({ description: `finish: ${intent.report.status}` });
      return intent.report;
    }
    const result = await loop.step(intent.step, intent.targets);
    const problem = result.failure?.message;
    note({ description: withValue(intent.step), action: inParts(intent.step), problem, result });
    // Choosing again after a failure is recovery too.
    return problem !== undefined && options.recovery === false
      ? { status: 'gave-up', message: problem }
      : undefined;
  }

  let report: AgentReport | undefined;
  try {
    while (!report && timeline.length < maxSteps) report = await takeTurn();
  } catch (error) {
    if (!budget.aborted || isProviderFailure(error)) throw error;
    report = { status: 'gave-up', message: `The time budget of ${String(maxMs)} ms is spent.` };
  } finally {
    loop.dispose();
  }
  report ??= { status: 'gave-up', message: `The budget of ${maxSteps} steps is spent.` };
  return { ...report, usage: totalUsage(timeline.map(({ usage }) => usage)), timeline };
}
