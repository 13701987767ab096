import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from '@playwright/test';
import { z } from 'zod';
import { INJECTABLE_FAULTS } from '../../fixtures-server/faults/inject.ts';
import { routeSchema, Survey, type Route } from '../../fixtures-server/faults/survey.ts';
import { isInput } from '../agent/loop/entries.ts';
import { readJsonFile } from '../util/read-file.ts';
import { writeJson } from '../util/write-file.ts';
import type { Fault } from '../task/fault.ts';
import { instantiate, type TaskInstance } from '../task/instantiate.ts';
import { originName } from '../task/qualified-names.ts';
import { seededRandom } from '../task/random.ts';
import { playScripted } from './scripted/play-scripted.ts';
import { watchPlan } from './scripted/watch-plan.ts';

const routesSchema = z.record(z.string(), routeSchema);

/** By the name of each site's main origin. */
export type Routes = z.infer<typeof routesSchema>;

/** With no plan to follow, a fault lands at its first chance. */
const FIRST_CHANCE: Route = { forms: [0], pages: [], writes: [0], stored: [0] };

/** Follows the task's plan once, apart from any trial, to learn where a fault could land. */
export async function surveyRoutes(browser: Browser, task: TaskInstance): Promise<Routes> {
  if (task.definition.lacksPlan) return { main: FIRST_CHANCE };
  const sites = task.sites.map(({ site }) => site);
  const surveys = sites.map(({ name }) => new Survey(originName(sites, name, 'main')));
  const noteEntry = (): void =>
    surveys.reduce((one, other) => (other.servedAt > one.servedAt ? other : one)).noteEntry();
  const fresh = instantiate(task, task.seed, task.level);
  const agent = watchPlan(fresh, { step: (step) => isInput(step) && noteEntry() });
  await playScripted(browser, fresh, agent, { injected: surveys, faultless: true });
  return Object.fromEntries(surveys.map(({ origin, route }) => [origin, route]));
}

/** Surveys in a browser that is launched for this alone. */
export async function launchAndSurvey(
  task: TaskInstance,
  launch: () => Promise<Browser>,
): Promise<Routes> {
  const browser = await launch();
  return surveyRoutes(browser, task).finally(() => browser.close());
}

/** Surveys a task and seed once in a run, whichever workers ask for it. */
export async function cachedRoutes(
  task: TaskInstance,
  cacheFolder: string,
  launch: () => Promise<Browser>,
): Promise<Routes> {
  const file = path.join(cacheFolder, `${task.id}.seed-${task.seed}.${task.level ?? 1}.json`);
  if (existsSync(file)) return routesSchema.parse(readJsonFile(file));
  const routes = await launchAndSurvey(task, launch);
  writeJson(file, routes);
  return routes;
}

/** Puts a fault at a seeded point of the routes: the same one for every agent. */
export function injectedFault(name: string, { id, seed }: TaskInstance, routes: Routes): Fault {
  const injector = INJECTABLE_FAULTS.get(name);
  if (!injector) throw new RangeError(`there is no fault "${name}"`);
  const usable = Object.keys(routes).filter((origin) => injector.fits(routes[origin] as Route));
  const origin = usable.length > 0 ? seededRandom(id, seed, name, 'origin').pick(usable) : 'main';
  return {
    ...injector.place(routes[origin] as Route, seededRandom(id, seed, name, 'point')),
    origin,
  };
}
