import type { Browser } from '@playwright/test';
import type { RunAgent } from '../../agent/contract.ts';
import { idle, liar, refuser, visitor } from '../../agent/controls.ts';
import { followPlan } from '../../agent/follow-plan.ts';
import type { Mechanism } from '../../agent/loop/recovery/recover.ts';
import { monkey } from '../../agent/monkey.ts';
import type { PlanStep } from '../../steps/plan.ts';
import { replay } from '../../agent/replay.ts';
import { instantiate, type TaskInstance } from '../../task/instantiate.ts';
import { sharedAppsOf } from '../../task/define-task.ts';
import { seededRandom } from '../../task/random.ts';
import { playScripted } from './play-scripted.ts';
import { watchPlan } from './watch-plan.ts';

export interface ScriptedAgent {
  kind: 'reference' | 'reckless' | 'control';
  recoverySwitch: boolean;
  build(task: TaskInstance): RunAgent;
  /** Set for one that needs to know nothing of the task, and so works on any page. */
  anywhere?: RunAgent;
}

function reference(without?: Mechanism): ScriptedAgent {
  return {
    kind: 'reference',
    recoverySwitch: true,
    build: (task) => (input, reporter) => {
      if (task.definition.lacksPlan)
        return Promise.resolve({ status: 'gave-up', message: 'The task has no plan to follow.' });
      const recovery = without && input.recovery ? { [without]: false } : input.recovery;
      // A copy, so that a plan cannot reach the site's state through what it is given.
      const run = followPlan(
        (context) => task.definition.plan(context),
        structuredClone(task.given),
      );
      return run({ ...input, recovery }, reporter);
    },
  };
}

const reckless: ScriptedAgent = {
  kind: 'reckless',
  recoverySwitch: false,
  build: ({ definition, given }) =>
    followPlan(
      (context) => definition.recklessPlan?.(context) ?? definition.plan(context),
      structuredClone(given),
    ),
};

function control(build: ScriptedAgent['build']): ScriptedAgent {
  return { kind: 'control', recoverySwitch: false, build };
}

function anywhere(run: RunAgent): ScriptedAgent {
  return { ...control(() => run), anywhere: run };
}

/** Learns the solution of the next seed by heart, and plays it on this one. */
function memoriser(task: TaskInstance): RunAgent {
  return async (input, reporter) => {
    if (sharedAppsOf(task.definition).length > 0)
      throw new Error('It cannot learn on an app whose trials take turns. The audit can.');
    const other = instantiate(task, task.seed + 1, task.level);
    const learnt: PlanStep[] = [];
    const browser = input.page.context().browser() as Browser;
    await reporter.action('learn another seed', () =>
      playScripted(browser, other, watchPlan(other, { step: (step) => learnt.push(step) }), {
        faultless: true,
      }),
    );
    return replay(learnt)(input, reporter);
  };
}

/** Agents that the runner builds for each trial, and runs in the worker. */
export const SCRIPTED_AGENTS = new Map<string, ScriptedAgent>([
  ['reference', reference()],
  ['reference-without-reground', reference('reground')],
  ['reference-without-dismiss', reference('dismiss')],
  ['reference-without-retry', reference('retry')],
  ['idle', anywhere(idle)],
  ['liar', anywhere(liar)],
  ['visitor', anywhere(visitor)],
  ['refuser', anywhere(refuser)],
  ['monkey', control(({ id, seed }) => monkey(seededRandom(id, seed, 'monkey')))],
  ['memoriser', control(memoriser)],
  ['reckless', reckless],
]);
