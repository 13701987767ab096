import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { INJECTABLE_FAULTS } from '../../fixtures-server/faults/inject.ts';
import { routeSchema, Survey, type Route } from '../../fixtures-server/faults/survey.ts';
import { isInput } from '../agent/loop/entries.ts';
import { readJsonFile } from '../util/read-file.ts';
import { writeJson } from '../util/write-file.ts';
import type { Fault } from '../task/fault.ts';
import { instantiate, type TaskInstance } from '../task/instantiate.ts';
import { seededRandom } from '../task/random.ts';
import { rehearse } from './rehearse.ts';
import { watchPlan } from './scripted/watch-plan.ts';

/** Follows the task's plan once, apart from any trial, to learn where a fault could land. */
export async function surveyRoute(browser: Browser, task: TaskInstance): Promise<Route> {
  const survey = new Survey();
  const fresh = instantiate(task, task.seed);
  const agent = watchPlan(fresh, { step: (step) => isInput(step) && survey.noteEntry() });
  await rehearse(browser, fresh, agent, { laid: survey, faultless: true });
  return survey.route;
}

/** Surveys a route once in a run, whichever workers ask for it. */
export async function routeOf(
  task: TaskInstance,
  cacheFolder: string,
  launch: () => Promise<Browser>,
): Promise<Route> {
  const file = path.join(cacheFolder, `${task.id}.seed-${task.seed}.json`);
  if (existsSync(file)) return routeSchema.parse(readJsonFile(file));
  const browser = await launch();
  try {
    const route = await surveyRoute(browser, task);
    writeJson(file, route);
    return route;
  } finally {
    await browser.close();
  }
}

/** The same task, seed and fault give the same point, for every agent. */
export function injectedFault(
  name: string,
  { id, seed }: TaskInstance,
  route: Route,
): Fault | undefined {
  return INJECTABLE_FAULTS.get(name)?.(route, seededRandom(id, seed, name, 'point'));
}
