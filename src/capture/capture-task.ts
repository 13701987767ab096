import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { BrowserType, Page } from '@playwright/test';
import { firstJsonObject } from '../agent/model/reply.ts';
import { launchOptionsFor } from '../run/launch-options.ts';
import { launchOwnBrowser, type OwnBrowser } from '../browser/launch.ts';
import { playTurn } from '../drivers/play-turn.ts';
import type { Bundle, CapturePlan, PlannedCapture } from '../eval-adapters/bundle.ts';
import { readImage } from '../eval-adapters/images.ts';
import { bundleFolder, readBundle, writeBundle } from '../eval-adapters/store.ts';
import { driverFor } from '../run/driver-for.ts';
import { redactorFor } from '../run/settings.ts';
import { Session, type ExternalTask } from '../trial/session.ts';
import { BROWSER_LOST, type Ending } from '../trial/verdict.ts';
import { messageOf } from '../util/errors.ts';
import { readJsonFile } from '../util/read-file.ts';
import { REPLY_FORMAT } from '../eval-adapters/benchmarks/webarena-verified.ts';
import { tabsOf } from '../eval-adapters/sites.ts';
import { signIn } from './sign-in.ts';
import type { CaptureSettings } from './settings.ts';
import { endOf, stepsOf } from './steps.ts';

const HAR = 'network.har';
const OPENING_LIMIT_MS = 45_000;

/** The images get names that say what their bytes are. */
function taskOf({ descriptor, verified }: PlannedCapture, dataRoot: string): ExternalTask {
  const files = (descriptor.images ?? []).map((image, at) => {
    const { bytes, extension } = readImage(dataRoot, image);
    return [`input-${at}.${extension}`, bytes] as const;
  });
  const [startUrl = ''] = tabsOf(descriptor);
  const goal = verified ? `${descriptor.instruction}\n\n${REPLY_FORMAT}` : descriptor.instruction;
  return { goal, startUrl, files: Object.fromEntries(files), checks: [] };
}

/** Opens the tabs with the first in front, and gives the browser's fingerprint. */
async function openTabs(first: Page, tabs: readonly string[]): Promise<Record<string, string>> {
  const fingerprint = await first.evaluate(() => ({
    userAgent: navigator.userAgent,
    language: navigator.language,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  }));
  for (const [at, url] of tabs.entries()) {
    const page = at === 0 ? first : await first.context().newPage();
    await page.goto(url, { waitUntil: 'domcontentloaded', timeout: OPENING_LIMIT_MS });
    // A live site may never finish loading, and is then used as it is.
    await page.waitForLoadState('load', { timeout: 10_000 }).catch(() => undefined);
  }
  await first.bringToFront();
  return fingerprint;
}

/** A file that the agent left among its artifacts, or else JSON in its final answer. */
function responseOf(folder: string, answer: string | null): Bundle['response'] {
  try {
    return readJsonFile(path.join(folder, 'artifacts/agent_response.json')) as Bundle['response'];
  } catch {
    return firstJsonObject(answer ?? '') as Bundle['response'];
  }
}

/** Gives the agent its turn on one task, in a browser that is not fenced in, and stores the bundle. */
export async function captureTask(
  chromium: BrowserType,
  settings: CaptureSettings,
  { provenance }: CapturePlan,
  planned: PlannedCapture,
  signal: AbortSignal,
): Promise<void> {
  const { name, descriptor } = planned;
  const folder = bundleFolder(settings.folder, name);
  const reruns = settings.options.resume ? (readBundle(folder)?.reruns ?? 0) + 1 : undefined;
  const task = taskOf(planned, settings.dataRoot);
  const session = new Session(task, { folder });
  const recordHar = { path: path.join(folder, HAR), content: 'embed' as const };
  const environment = { ...provenance.environment };
  let browser: OwnBrowser | undefined;
  let ending: Ending;
  try {
    await session.start();
    for (const [image, bytes] of Object.entries(task.files))
      writeFileSync(path.join(folder, image), bytes);
    browser = await launchOwnBrowser(
      chromium,
      {
        ...launchOptionsFor(settings),
        viewport: settings.options.viewport ?? descriptor.viewport,
        recordHar,
      },
      session.scratch,
    );
    await signIn(browser.context, planned, settings);
    ({ ending } = await playTurn(session, driverFor(settings), browser, {
      recovery: true,
      limitMs: settings.options.timeout * 1000,
      signal,
      thorough: true,
      async open(page) {
        const fingerprint = await openTabs(page, tabsOf(descriptor));
        Object.assign(environment, { browser: session.trajectory.browser }, fingerprint);
      },
    }));
  } catch (error) {
    ending = { how: 'error', reason: redactorFor(settings)(messageOf(error).split('\n')[0] ?? '') };
  } finally {
    await browser?.close();
    await session.close();
  }

  // The HAR is written as we close the browser. An agent that closes it first takes the HAR with it.
  const hasHar = existsSync(recordHar.path);
  if (!hasHar && ending.how !== 'error' && (await browser?.isLost())) ending = BROWSER_LOST;
  const { events = [], plannerSteps, actions, usage } = session.trajectory;
  const finalAnswer = ending.report?.message ?? null;
  writeBundle(folder, {
    format: 'pruefstand-bundle/1',
    descriptor,
    status: ending.how === 'finished' ? 'captured' : ending.how,
    reason: ending.how === 'finished' ? undefined : ending.reason,
    provenance: { ...provenance, environment },
    inputImages: Object.keys(task.files),
    steps: stepsOf(events, plannerSteps ?? actions),
    end: endOf(events),
    finalAnswer,
    reportNotes: ending.report?.notes,
    response: responseOf(folder, finalAnswer),
    usage: ending.report?.usage ?? usage,
    har: hasHar ? HAR : undefined,
    reruns,
    scoreClaim: null,
  });
}
