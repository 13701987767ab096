import { existsSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { test as base, type Browser, type TestInfo } from '@playwright/test';
import { FILES } from '../results/folder.ts';
import type { TrialKey } from '../results/format.ts';
import { isInjected, trialsOf } from '../results/trials.ts';
import { attachTrial } from './attach-trial.ts';
import { testTimeoutFor, type ProjectOptions } from './config.ts';
import { FENCE_ARGS } from '../browser/fence.ts';
import { requireBrowser } from '../browser/find.ts';
import { injectedFault, routeOf } from '../drivers/place-fault.ts';
import { launchOwnBrowser, withProfileInMemory, type OwnBrowser } from '../browser/launch.ts';
import type { Turn } from '../drivers/driver.ts';
import { admitAgain } from './rerun.ts';
import { beginRun } from '../run/plan.ts';
import { currentSettings, instanceFor, type Settings } from '../run/settings.ts';
import { selectionOf } from '../run/selection.ts';
import { trialKeyOf } from './annotations.ts';
import { TrialRun } from '../trial/session.ts';
import { inWorkerFolder } from './worker-folder.ts';

/** Time for set-up, sealing and reporting, on top of the agent's own. */
const OVERHEAD_MS = 60_000;

/** Our reporter writes the plan. Under another one, the first worker writes all that it knows of. */
function planWithoutReporter(settings: Settings, { config }: TestInfo): void {
  if (existsSync(path.join(settings.run.folder, FILES.plan))) return;
  beginRun(settings, config, { trials: trialsOf(selectionOf(settings)), filtersKnown: false });
}

export const test = base.extend<ProjectOptions & { turn: Turn; ownBrowser: OwnBrowser }>({
  recovery: [true, { option: true }],

  launchOptions: [
    async ({ launchOptions }, use, { project }) => {
      const { headless = launchOptions.headless, channel = launchOptions.channel } = project.use;
      const { browser } = currentSettings().options;
      const chosen = !browser && (launchOptions.executablePath ?? channel);
      const args = [...(launchOptions.args ?? []), ...FENCE_ARGS];
      const found = chosen ? {} : requireBrowser(browser, headless);
      await inWorkerFolder((ours) => {
        const env = { ...(launchOptions.env ?? process.env), ...ours };
        return use({ ...launchOptions, args, env, ...found });
      });
    },
    { scope: 'worker', box: true },
  ],

  // Set up before the browser, so that a launch that fails is stored as well.
  turn: async ({ recovery, playwright, launchOptions }, use, testInfo) => {
    const settings = currentSettings();
    const key = trialKeyOf(testInfo, testInfo.project.name) as TrialKey;
    // Playwright's own `--timeout` wins, where it was given.
    const isOurs = testInfo.timeout === testTimeoutFor(settings.options);
    const limitMs = isOurs ? settings.options.timeout * 1000 : testInfo.timeout;
    if (limitMs > 0) testInfo.setTimeout(limitMs + OVERHEAD_MS);
    planWithoutReporter(settings, testInfo);
    const isAgain = testInfo.retry > 0 || settings.options.resume;
    const reruns = isAgain ? await admitAgain(settings, key, testInfo) : undefined;

    const trial = new TrialRun(settings, key, await instanceFor(settings, key));
    trial.reruns = reruns;
    testInfo.annotations.push({ type: 'goal', description: trial.task.goal });
    const stop = new AbortController();
    if (isInjected(key.fault)) {
      const cache = path.join(testInfo.project.outputDir, '.routes', settings.run.id);
      const launch = (): Promise<Browser> => playwright.chromium.launch(launchOptions);
      const route = await base.step('survey the route', () => routeOf(trial.task, cache, launch));
      trial.laid = injectedFault(key.fault, trial.task, route);
    }
    const { screenshots } = settings.options;
    // While the browser starts. Whoever needs the server waits for it, and hears of a failure.
    trial.open().catch(() => undefined);
    await use({ trial, recovery, screenshots, limitMs, interrupted: stop.signal });
    stop.abort();

    try {
      if (!trial.result) {
        const cause = testInfo.error?.message ?? `The test was ${testInfo.status ?? 'stopped'}.`;
        trial.conclude({ how: 'error', reason: stripVTControlCharacters(cause) });
      }
    } finally {
      await trial.close();
    }
    await attachTrial(settings, key, testInfo);
  },

  ownBrowser: async ({ turn, playwright, launchOptions }, use) => {
    const options = withProfileInMemory(launchOptions);
    const browser = await launchOwnBrowser(playwright.chromium, options, turn.trial.scratch);
    await use(browser);
    await browser.close();
  },
});
