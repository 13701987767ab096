import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserType,
  type LaunchOptions,
  type Page,
} from '@playwright/test';
import { unlessAborted } from '../util/unless-aborted.ts';
import type { Scratch } from '../util/scratch.ts';
import { FENCE_ARGS } from './fence.ts';
import { requireBrowser } from './find.ts';

/** The browser of one trial. */
export interface TrialBrowser {
  context: BrowserContext;
  cdpUrl?: string;
  /** Aborted when it has ended. A call to a browser that dies at that moment may never be answered. */
  gone: AbortSignal;
  /** Whether it, or a tab, has died. An agent that closes its own browser has not lost it. */
  isLost(): Promise<boolean>;
}

export interface OwnBrowser extends TrialBrowser {
  cdpUrl: string;
  /** May be called again, to wait for the end. */
  close(): Promise<void>;
}

export type OwnBrowserOptions = NonNullable<Parameters<BrowserType['launchPersistentContext']>[1]>;

/** How long a browser gets to answer, or to be found dead. */
const PING_MS = 2000;

function watchContext(context: BrowserContext): { gone: AbortSignal; hasCrashed: () => boolean } {
  let crashed = false;
  const watch = (page: Page): void => void page.on('crash', () => (crashed = true));
  context.pages().forEach(watch);
  const gone = new AbortController();
  context.on('page', watch).once('close', () => gone.abort(new Error('The browser was lost.')));
  return { gone: gone.signal, hasCrashed: () => crashed };
}

/**
 * Waits until the browser answers the ping, or its death is known.
 * An agent may notice a death, and end, before the news has reached us.
 */
async function hearFrom(ping: Promise<unknown> | undefined, gone: AbortSignal): Promise<void> {
  const answer = ping?.catch(() => new Promise(() => undefined));
  const heard = unlessAborted(answer, gone).catch(() => undefined);
  await Promise.race([heard, pause(PING_MS, undefined, { ref: false })]);
}

/** A context of a shared browser. Only built-in agents work there, and they never close it. */
export function inSharedBrowser(context: BrowserContext): TrialBrowser {
  const { gone, hasCrashed } = watchContext(context);
  async function isLost(): Promise<boolean> {
    await hearFrom(context.cookies(), gone);
    return hasCrashed() || gone.aborted || !context.browser()?.isConnected();
  }
  return { context, gone, isLost };
}

async function watchOwnBrowser(context: BrowserContext): Promise<Omit<TrialBrowser, 'context'>> {
  const { gone, hasCrashed } = watchContext(context);
  const session = await unlessAborted(context.browser()?.newBrowserCDPSession(), gone);
  // A browser that is asked to close first closes its tabs, and one that dies cannot.
  const tabs = new Set<string>();
  session?.on('Target.targetCreated', ({ targetInfo }) => tabs.add(targetInfo.targetId));
  session?.on('Target.targetDestroyed', ({ targetId }) => tabs.delete(targetId));
  const discover = { discover: true, filter: [{ type: 'page' }] };
  await unlessAborted(session?.send('Target.setDiscoverTargets', discover), gone);

  async function isLost(): Promise<boolean> {
    await hearFrom(session?.send('Browser.getVersion'), gone);
    return hasCrashed() || (gone.aborted && tabs.size > 0);
  }
  return { gone, isLost };
}

/** For an external agent. In a shared browser it would see other trials' pages, and its new tabs would lose cookies. */
export async function launchOwnBrowser(
  chromium: BrowserType,
  options: OwnBrowserOptions,
  scratch: Scratch,
): Promise<OwnBrowser> {
  const profile = scratch.folder('profile');
  const args = [...(options.args ?? []), '--remote-debugging-port=0'];
  const context = await chromium.launchPersistentContext(profile, { ...options, args });
  const [port] = readFileSync(path.join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  let closing: Promise<void> | undefined;
  return {
    context,
    cdpUrl: `http://127.0.0.1:${port ?? ''}`,
    ...(await watchOwnBrowser(context)),
    close: () => (closing ??= context.close().catch(() => undefined)),
  };
}

/** The headless shell can keep its profile in memory. A full browser would open another window for that. */
export function withProfileInMemory(options: LaunchOptions): LaunchOptions {
  const { executablePath, channel, headless = true } = options;
  // With no path and no channel, Playwright takes its own shell for a headless run.
  const own = channel ?? (headless ? 'chromium-headless-shell' : '');
  const isShell = /headless[-_]shell[^/\\]*$/.test(executablePath ?? own);
  return isShell ? { ...options, args: [...(options.args ?? []), '--incognito'] } : options;
}

/** One browser for many sessions, each in a context of its own. It reaches no outside name. */
export function launchSharedBrowser(setting?: string): Promise<Browser> {
  return chromium.launch({ ...requireBrowser(setting), args: FENCE_ARGS });
}
