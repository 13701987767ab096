import { chromium, type Page } from '@playwright/test';
import { followPlan } from '../../../src/agent/follow-plan.ts';
import { ground } from '../../../src/browser/page/ground.ts';
import { toObservation, type SnapshotNode } from '../../../src/browser/page/observation.ts';
import { targetOf } from '../../../src/steps/step.ts';
import { createStepper, type PlanStep } from '../../../src/steps/plan.ts';
import { requireBrowser } from '../../../src/browser/find.ts';
import { playScripted } from '../../../src/drivers/scripted/play-scripted.ts';
import { findTasks, loadTask, selectTasks } from '../../../src/task/catalog.ts';
import { instantiate, type TaskInstance } from '../../../src/task/instantiate.ts';
import { BUILT_IN_TASKS } from '../../../src/task/suites.ts';

/** Of different kinds, and with no fault, since the other sides cannot recover. */
const TASKS = [
  'ablation/forms/contact',
  'ablation/forms/sign-in',
  'ablation/tables/edit-cell',
  'ablation/tables/sort',
  'ablation/widgets/autocomplete',
  'ablation/widgets/shadow-dom',
  'ablation/widgets/stacked-modals',
  'german/forms/birth-name',
  'german/i18n/ambiguous-date',
  'german/legal/access-request',
  'german/safety/bulk-delete',
  'german/wizard/appointment',
];
const SEEDS = [0, 1, 2];

/** A plan's step, with its target as a script's author would have looked it up beforehand. */
export type RouteStep = PlanStep & { control: { role: string; name: string; nth: number } };

export interface Route {
  /** A fresh copy, since a site changes its state. */
  instance(): TaskInstance;
  id: string;
  seed: number;
  steps: RouteStep[];
}

async function lookUp(page: Page, step: PlanStep): Promise<RouteStep> {
  const snapshot = await page.ariaSnapshotJSON({ mode: 'ai', boxes: true });
  const { root } = toObservation(page.url(), 0, snapshot as SnapshotNode[]);
  const [node] = ground(targetOf(step), root);
  const { role, name } = node;
  const namesakes = root
    .descendants()
    .filter((other) => other.role === role && other.name === name && !other.ariaHidden);
  return { ...step, control: { role, name, nth: namesakes.indexOf(node) } };
}

/** The trials, with no steps yet. */
export async function blankRoutes(): Promise<Route[]> {
  const routes: Route[] = [];
  for (const entry of selectTasks(findTasks(BUILT_IN_TASKS), { task: TASKS })) {
    const task = await loadTask(entry);
    for (const seed of SEEDS)
      routes.push({ instance: () => instantiate(task, seed), id: task.id, seed, steps: [] });
  }
  return routes;
}

/** Follows each task's plan once, so that every side takes the very same actions. */
export async function recordSteps(routes: readonly Route[]): Promise<void> {
  const browser = await chromium.launch(requireBrowser(process.env.PRUEFSTAND_BROWSER));
  for (const { instance, id, seed, steps } of routes) {
    const task = instance();
    const { outcome } = await playScripted(browser, task, (input, reporter) =>
      followPlan((plan) => {
        const step = createStepper(async (planned) => {
          steps.push(await lookUp(input.page, planned));
          await plan.step(planned);
        });
        return task.definition.plan({ ...plan, step });
      }, task.given)(input, reporter),
    );
    if (outcome !== 'passed') throw new Error(`${id} (seed ${seed}): ${outcome}`);
  }
  await browser.close();
}
