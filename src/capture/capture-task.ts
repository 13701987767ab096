import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { BrowserContext, BrowserType } from '@playwright/test';
import { firstJsonObject } from '../agent/model/reply.ts';
import { messageOf } from '../util/errors.ts';
import type { Bundle, CapturePlan } from '../eval-adapters/bundle.ts';
import type { Descriptor } from '../eval-adapters/descriptor.ts';
import { readImage } from '../eval-adapters/images.ts';
import { bundleFolder, readBundle, writeBundle } from '../eval-adapters/store.ts';
import { readJsonFile } from '../util/read-file.ts';
import { requireBrowser } from '../browser/find.ts';
import { TrajectoryRecorder } from '../browser/recording/recorder.ts';
import type { Ending } from '../trial/verdict.ts';
import { launchOwnBrowser } from '../browser/launch.ts';
import { runOutside, type OutsideTurn } from '../drivers/process/process-driver.ts';
import { Scratch } from '../util/scratch.ts';
import { SCRIPTED_AGENTS } from '../drivers/scripted/agents.ts';
import { redactorFor } from '../run/settings.ts';
import { takeTurn } from '../drivers/scripted/scripted-driver.ts';
import { storageStateOf, tabsOf } from './inputs.ts';
import type { CaptureSettings } from './settings.ts';
import { endOf, stepsOf } from './steps.ts';

const HAR = 'network.har';
const OPENING_LIMIT_MS = 45_000;

/** Gives the names of the copies, which say what their bytes are. */
function copyImages({ images = [] }: Descriptor, dataRoot: string, folders: string[]): string[] {
  return images.map((image, at) => {
    const { bytes, extension } = readImage(dataRoot, image);
    const name = `input-${at}.${extension}`;
    for (const folder of folders) writeFileSync(path.join(folder, name), bytes);
    return name;
  });
}

/** Opens the tabs with the first in front, and gives the browser's fingerprint. */
async function openTabs(
  context: BrowserContext,
  tabs: readonly string[],
  recorder: TrajectoryRecorder,
): Promise<Record<string, string>> {
  const first = context.pages()[0] ?? (await context.newPage());
  const fingerprint = await first.evaluate(() => ({
    userAgent: navigator.userAgent,
    language: navigator.language,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  }));
  await recorder.watch(first);
  for (const [at, url] of tabs.entries()) {
    const page = at === 0 ? first : await context.newPage();
    await page.goto(url, { waitUntil: 'domcontentloaded', timeout: OPENING_LIMIT_MS });
    // A live site may never finish loading, and is then used as it is.
    await page.waitForLoadState('load', { timeout: 10_000 }).catch(() => undefined);
  }
  await first.bringToFront();
  await recorder.begin(first);
  return { browser: `chromium ${context.browser()?.version() ?? ''}`, ...fingerprint };
}

async function playControl(
  name: string,
  context: BrowserContext,
  { goal, startUrl, files, limitMs }: OutsideTurn,
): Promise<Ending> {
  const [page] = context.pages();
  const run = SCRIPTED_AGENTS.get(name)?.anywhere;
  if (!page || !run) throw new Error(`${name} cannot work here`);
  return takeTurn(
    run,
    { goal, startUrl, files, page, recovery: true },
    { action: (_title, body) => body(), timeline: () => undefined },
    limitMs,
  );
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
  { name, descriptor }: CapturePlan['tasks'][number],
  interrupted: AbortSignal,
): Promise<void> {
  const folder = bundleFolder(settings.folder, name);
  const reruns = settings.options.resume ? (readBundle(folder)?.reruns ?? 0) + 1 : undefined;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const bundle: Bundle = {
    format: 'pruefstand-bundle/1',
    descriptor,
    status: 'error',
    provenance,
    inputImages: [],
    steps: [],
    end: {},
    finalAnswer: null,
    reruns,
    scoreClaim: null,
  };
  const scratch = new Scratch();
  let context: BrowserContext | undefined;
  try {
    const recordHar = { path: path.join(folder, HAR), content: 'embed' as const };
    const browser = await launchOwnBrowser(
      chromium,
      { ...requireBrowser(settings.options.browser), viewport: descriptor.viewport, recordHar },
      scratch,
    );
    ({ context } = browser);
    const storageState = storageStateOf(descriptor, settings);
    if (storageState) await context.setStorageState(storageState);
    bundle.inputImages = copyImages(descriptor, settings.dataRoot, [
      folder,
      scratch.folder('files'),
    ]);

    const recorder = new TrajectoryRecorder(context, folder, { thorough: true });
    const tabs = tabsOf(descriptor);
    bundle.provenance = {
      ...provenance,
      environment: { ...provenance.environment, ...(await openTabs(context, tabs, recorder)) },
    };
    const files = bundle.inputImages.map((image) => path.join(scratch.folder('files'), image));
    const turn = {
      goal: descriptor.instruction,
      startUrl: tabs[0] ?? '',
      files,
      recovery: true,
      limitMs: settings.options.timeout * 1000,
      interrupted,
      folder,
      scratch,
    };
    const { ending, timeline, usage } = settings.launch
      ? await runOutside({ ...settings, launch: settings.launch }, browser, recorder, turn)
      : {
          ending: await playControl(settings.agent.name, context, turn),
          timeline: undefined,
          usage: undefined,
        };
    const events = await recorder.finish();

    bundle.status = ending.how === 'finished' ? 'captured' : ending.how;
    bundle.reason = ending.how === 'finished' ? undefined : ending.reason;
    bundle.steps = stepsOf(events, timeline);
    bundle.end = endOf(events);
    bundle.finalAnswer = ending.report?.message ?? null;
    bundle.response = responseOf(folder, bundle.finalAnswer);
    bundle.usage = ending.report?.usage ?? usage;
  } catch (error) {
    bundle.reason = redactorFor(settings)(messageOf(error).split('\n')[0] ?? '');
  } finally {
    await context?.close().catch(() => undefined);
    scratch.remove();
  }
  // An agent that closes the browser takes the HAR with it.
  bundle.har = existsSync(path.join(folder, HAR)) ? HAR : undefined;
  writeBundle(folder, bundle);
}
