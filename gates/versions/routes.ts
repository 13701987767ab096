import path from 'node:path';
import { entriesOf, type TrialRecord } from '../../src/oracle/record.ts';
import { instantiate, type Task } from '../../src/task/instantiate.ts';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import type { Request } from './client.ts';
import { withoutNonces } from './normalise.ts';

/** By task: the requests with which its plan solves seed 0. */
export type Routes = Record<string, Request[]>;

export const ROUTES_FILE = path.join(PACKAGE_ROOT, 'gates/versions/routes.json');

/** The crawl finds these by itself. */
const ASSET = /\.(?:css|js|svg|png|ico)$/;

function requestsIn(record: TrialRecord): Request[] {
  const bodies = new Map(entriesOf(record, 'body').map(({ request, body }) => [request, body]));
  const requests = entriesOf(record, 'request')
    .filter(({ path }) => !ASSET.test(path))
    .map(({ request, method, origin, path, query }) => [
      method,
      origin,
      encodeURI(path) + (query && `?${query}`),
      ...(bodies.has(request) ? [bodies.get(request)] : []),
    ]);
  return JSON.parse(withoutNonces(JSON.stringify(requests))) as Request[];
}

/** Has the reference agent solve the tasks in a browser. */
export async function recordRoutes(tasks: readonly Task[]): Promise<Routes> {
  if (tasks.length === 0) return {};
  const { launchSharedBrowser } = await import('../../src/browser/launch.ts');
  const { rehearse } = await import('../../src/drivers/rehearse.ts');
  const { watchPlan } = await import('../../src/drivers/scripted/watch-plan.ts');
  const browser = await launchSharedBrowser(process.env.PRUEFSTAND_BROWSER);
  try {
    const routes: Routes = {};
    for (const task of tasks) {
      const instance = instantiate(task, 0);
      const { outcome, record } = await rehearse(browser, instance, watchPlan(instance, {}));
      if (outcome !== 'passed') throw new Error(`The plan of ${task.id} ends as ${outcome}.`);
      routes[task.id] = requestsIn(record);
    }
    return routes;
  } finally {
    await browser.close();
  }
}
