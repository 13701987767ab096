import { launchSharedBrowser } from '../../src/browser/launch.ts';
import { playScripted } from '../../src/drivers/scripted/play-scripted.ts';
import { watchPlan } from '../../src/drivers/scripted/watch-plan.ts';
import { entriesOf, type TrialRecord } from '../../src/oracle/record.ts';
import { instantiate, type Task } from '../../src/task/instantiate.ts';
import type { Request } from './client.ts';
import { withoutNonces } from './normalise.ts';

/** By task: the requests with which its plan solves seed 0. */
export type Routes = Record<string, Request[]>;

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

/** Has the reference agent solve the task in a browser. */
export async function recordRoute(task: Task): Promise<Request[]> {
  const browser = await launchSharedBrowser(process.env.PRUEFSTAND_BROWSER);
  try {
    const instance = instantiate(task, 0);
    const { outcome, record } = await playScripted(browser, instance, watchPlan(instance, {}));
    if (outcome !== 'passed') throw new Error(`The plan of ${task.id} ends as ${outcome}.`);
    return requestsIn(record);
  } finally {
    await browser.close();
  }
}
