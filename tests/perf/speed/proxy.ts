import path from 'node:path';
import type { Browser } from '@playwright/test';
import { openApps } from '../../../fixtures-server/backends/proxy/task-apps.ts';
import { followPlan } from '../../../src/agent/follow-plan.ts';
import { inSharedBrowser, launchSharedBrowser } from '../../../src/browser/launch.ts';
import { playTurn } from '../../../src/drivers/play-turn.ts';
import { scriptedDriver } from '../../../src/drivers/scripted/scripted-driver.ts';
import { findTasks, loadTask } from '../../../src/task/catalog.ts';
import { instantiate, type Task } from '../../../src/task/instantiate.ts';
import { proxySite, type ProxySite } from '../../../src/task/proxy-site.ts';
import { Session } from '../../../src/trial/session.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import type { Sides } from '../figures.ts';

const SEEDS = [0, 1, 2];

/** From the moment at which the app is up, to the verdict and the closed proxy. */
async function trialSeconds(
  browser: Browser,
  task: Task,
  seed: number,
  isProxied: boolean,
): Promise<number> {
  const { definition } = task;
  let url = '';
  const plant: typeof definition.plant = (planting) => (
    ({ url } = planting),
    definition.plant?.(planting)
  );
  const apps = await openApps(instantiate({ ...task, definition: { ...definition, plant } }, seed));
  const { name, writes } = (definition.site as ProxySite).app;
  const site = proxySite({ name, writes, start: () => ({ url }) });
  const proxied = instantiate(
    { ...task, definition: { ...definition, site, plant: undefined } },
    seed,
  );
  const direct = {
    goal: proxied.goal,
    files: proxied.files,
    startUrl: url + (definition.start ?? '/'),
    checks: [] as [],
  };
  const context = await browser.newContext();
  const session = new Session(isProxied ? proxied : direct);
  const driver = scriptedDriver(followPlan(definition.plan, proxied.given));

  const began = performance.now();
  const { ending } = await playTurn(session, driver, inSharedBrowser(context), {
    recovery: false,
    limitMs: 120_000,
  });
  await session.close();
  const seconds = (performance.now() - began) / 1000;
  await context.close();
  await apps.close();
  if (ending.report?.status !== 'done') throw new Error(`${task.id}: ${JSON.stringify(ending)}`);
  return seconds;
}

/** The example apps' plans, through the proxy and straight to the app. It needs `examples/install.sh`. */
export async function* againstNoProxy(): AsyncGenerator<Sides> {
  const browser = await launchSharedBrowser(process.env.PRUEFSTAND_BROWSER);
  const [ours, theirs]: number[][] = [[], []];
  for (const entry of findTasks(path.join(PACKAGE_ROOT, 'examples/apps/tasks')))
    for (const seed of SEEDS)
      for (const isProxied of ours.length % 2 ? [true, false] : [false, true])
        (isProxied ? ours : theirs).push(
          await trialSeconds(browser, await loadTask(entry), seed, isProxied),
        );
  await browser.close();
  yield { title: 'The same app without the proxy, a trial', ours, theirs, target: { atMost: 1.1 } };
}
