import { existsSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Browser, TestInfo } from '@playwright/test';
import { inSharedBrowser, type OwnBrowser, type TrialBrowser } from '../browser/launch.ts';
import { cachedRoutes, injectedFault } from '../drivers/inject-fault.ts';
import { playTurn } from '../drivers/play-turn.ts';
import { FILES, trialFolder } from '../results/folder.ts';
import type { Trial, TrialKey } from '../results/format.ts';
import { isInjected, trialsOf } from '../results/trials.ts';
import { levelFor } from '../run/climb.ts';
import { timeLimitAt } from '../run/levels.ts';
import { readBaseline } from '../run/conclude.ts';
import { driverFor, loadingTimeFor } from '../run/driver-for.ts';
import { isWanted } from '../run/failed-in.ts';
import { addSpending, hasReachedMaxCost } from '../run/spending.ts';
import { beginRun } from '../run/plan.ts';
import { runEntryOf } from '../run/run-entry.ts';
import { selectionOf } from '../run/selection.ts';
import { currentSettings, instanceFor, type Settings } from '../run/settings.ts';
import type { Fault } from '../task/fault.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { Session } from '../trial/session.ts';
import { storeSession } from '../trial/store.ts';
import type { Verdict } from '../trial/verdict.ts';
import { withoutControls } from '../util/plain-text.ts';
import { trialKeyOf } from './annotations.ts';
import { attachTrial } from './attach-trial.ts';
import { testTimeoutFor, type ProjectOptions } from './config.ts';
import { test as base } from './launch-options.ts';
import { OwnBrowsers } from './own-browsers.ts';
import { admitAgain } from './rerun.ts';
import { showTrajectory } from './show-trajectory.ts';
import { showVerdict } from './show-verdict.ts';
import { videoRecording } from './video.ts';
import { keepPagesOutOfErrors } from './workarounds/error-context.ts';

/** Time for set-up, sealing and reporting, on top of the agent's own. */
const OVERHEAD_MS = 60_000;

const WITHOUT_REPORTER =
  "Pruefstand's reporter is not running, so the baseline does not apply, and every failed trial fails this call. Use --add-reporter in place of --reporter to keep it.";

/** A session, with what its run and its test add. */
interface OpenTrial {
  session: Session<TaskInstance>;
  folder: string;
  recovery: boolean;
  limitMs: number;
  /** Aborted before the browser is taken away, as on Ctrl-C. */
  stop: AbortController;
  /** Writes the trial into the run, once. */
  store(verdict: Verdict): Trial;
}

interface AgentBrowser extends OwnBrowser {
  /** Starts the next trial's browser, while this trial is judged and stored. */
  prepareNext(): void;
}

interface Fixtures extends ProjectOptions {
  trial: OpenTrial;
  sharedBrowser: TrialBrowser;
  ownBrowser: AgentBrowser;
}

/** Our reporter writes the plan. Under another one, the first worker writes all that it knows of. */
function planWithoutReporter(settings: Settings, { config }: TestInfo): void {
  if (existsSync(path.join(settings.run.folder, FILES.plan))) return;
  const trials = trialsOf(selectionOf(settings)).filter((key) => isWanted(settings, key));
  const hasBegun = beginRun(settings, config.shard, { trials, filtersKnown: false });
  if (hasBegun && readBaseline(settings)) console.error(WITHOUT_REPORTER);
}

/** The agent's time. Playwright's own `--timeout` wins, where it was given. */
function limitFor({ options }: Settings, timeout: number, level?: number): number {
  return timeout === testTimeoutFor(options) ? timeLimitAt(level, options) * 1000 : timeout;
}

export const test = base.extend<Fixtures, { ownBrowsers: OwnBrowsers }>({
  recovery: [true, { option: true }],

  // Set up before the browser, so that a launch that fails is stored as well.
  trial: async ({ recovery, playwright, launchOptions }, use, testInfo) => {
    const settings = currentSettings();
    const planned = trialKeyOf(testInfo, testInfo.project.name) as TrialKey;
    planWithoutReporter(settings, testInfo);
    testInfo.skip(!isWanted(settings, planned), 'It did not fail in the run of --failed-in.');
    const stopAtMaxCost = (): void =>
      testInfo.skip(hasReachedMaxCost(settings), 'The run has reached --max-cost.');
    // Before a climb fixes the trial's level. A retry may have its result already, and must then stay red.
    if (testInfo.retry === 0) stopAtMaxCost();
    const key = { ...planned, level: levelFor(settings, planned) };
    const limitMs = limitFor(settings, testInfo.timeout, key.level);
    if (limitMs > 0) testInfo.setTimeout(limitMs + OVERHEAD_MS + loadingTimeFor(settings.options));
    const isAgain = testInfo.retry > 0 || settings.options.resume;
    const reruns = isAgain ? await admitAgain(settings, key, testInfo) : undefined;
    if (testInfo.retry > 0) stopAtMaxCost();

    const task = await instanceFor(settings, key);
    testInfo.annotations.push({ type: 'goal', description: withoutControls(task.storedGoal) });
    // Waiting for the user's app, or for a turn at it, is no part of the trial's time.
    const [timeout, began] = [testInfo.timeout, performance.now()];
    if (task.onApp) testInfo.setTimeout(0);
    const injected: Fault[] = [];
    if (isInjected(key.fault)) {
      const cache = path.join(testInfo.project.outputDir, '.routes', settings.run.id);
      const launch = (): Promise<Browser> => playwright.chromium.launch(launchOptions);
      const routes = await base.step('survey the route', () => cachedRoutes(task, cache, launch));
      injected.push(injectedFault(key.fault, task, routes));
    }

    const folder = trialFolder(settings.run.folder, key);
    const session = new Session(task, { folder, injected, faultless: key.fault === 'none' });
    session.warmUp();
    if (task.onApp) {
      keepPagesOutOfErrors();
      await base.step('start the app', () => session.start()).catch(() => undefined);
      testInfo.setTimeout(timeout && timeout + performance.now() - began);
    }
    let stored: Trial | undefined;
    const store = (verdict: Verdict): Trial => {
      if (stored) return stored;
      stored = storeSession(session, verdict, runEntryOf(settings, key, reruns, limitMs / 1000));
      addSpending(settings.run.folder, stored);
      return stored;
    };
    await use({ session, folder, recovery, limitMs, stop: new AbortController(), store });

    try {
      // This ending counts only if the test did not get as far as a verdict.
      const cause = testInfo.error?.message ?? `The test was ${testInfo.status ?? 'stopped'}.`;
      store(session.end({ how: 'error', reason: stripVTControlCharacters(cause) }));
    } finally {
      await session.close();
    }
    await attachTrial(settings, key, testInfo);
  },

  sharedBrowser: async ({ trial, page }, use) => {
    await use(inSharedBrowser(page.context()));
    trial.stop.abort();
  },

  // It names the launch options, so that it ends before their folder does.
  ownBrowsers: [
    async ({ playwright, launchOptions }, use) => {
      const browsers = new OwnBrowsers(playwright.chromium, launchOptions);
      await use(browsers);
      await browsers.close();
    },
    { scope: 'worker', box: true },
  ],

  ownBrowser: async (
    { trial, ownBrowsers, headless, channel, video, trace, screenshot },
    use,
    testInfo,
  ) => {
    const recording = videoRecording(video, testInfo, trial.session.scratch);
    const options = { headless, channel, recordVideo: recording?.recordVideo };
    const browser = await ownBrowsers.take(options);
    // Playwright would count a spare browser among this test's artifacts, and a person would see it.
    const mayPrepare = headless && [video, trace, screenshot].every((mode) => mode === 'off');
    await use({ ...browser, prepareNext: () => mayPrepare && ownBrowsers.prepare(options) });
    trial.stop.abort();
    await browser.close();
    await recording?.attach();
  },
});

/** Plays the trial, stores it, and shows it as the test's steps. It throws unless the trial passed. */
async function runTrial(
  trial: OpenTrial,
  browser: TrialBrowser | AgentBrowser,
  traceMode = 'off',
): Promise<void> {
  const { session, folder, recovery, limitMs, stop } = trial;
  const isTraced = traceMode === 'on' || traceMode.startsWith('retain');
  const traceFile = isTraced ? path.join(session.scratch.folder(), 'trace.zip') : undefined;
  const driver = driverFor(currentSettings(), { task: session.task, traceFile });

  const verdict = await playTurn(session, driver, browser, {
    recovery,
    limitMs,
    signal: stop.signal,
    step: (title, body) => test.step(session.secrets?.redact(title) ?? title, body),
    onAgentEnd: () => 'prepareNext' in browser && browser.prepareNext(),
  });
  // Nothing more is needed of it, so it closes while the trial is stored and shown.
  if ('close' in browser) void browser.close();
  const result = trial.store(verdict);

  // A module agent's own trace is kept by the same rule as the runner's.
  if (traceFile && existsSync(traceFile) && (traceMode === 'on' || result.outcome !== 'passed'))
    await test.info().attach('trace', { path: traceFile, contentType: 'application/zip' });
  await showTrajectory(session, folder);
  await showVerdict(result, folder, browser.context);
}

export type TestBody = Parameters<typeof test>[2];

/** Playwright sets up the fixtures that a body names, so there is one for each kind of browser. */
export function testBodyFor({ launch }: Settings): TestBody {
  return launch
    ? ({ trial, ownBrowser, trace }) =>
        runTrial(trial, ownBrowser, typeof trace === 'string' ? trace : trace.mode)
    : ({ trial, sharedBrowser }) => runTrial(trial, sharedBrowser);
}
