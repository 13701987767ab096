import { readFileSync } from 'node:fs';
import path from 'node:path';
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

export interface OwnBrowser {
  context: BrowserContext;
  cdpUrl: string;
  /** Aborted when it has ended. A call to a browser that dies at that moment may never be answered. */
  gone: AbortSignal;
  /** Whether it, or a tab, has died. An agent that closes its browser has not lost it. */
  isLost(): boolean;
  /** May be called again, to wait for the end. */
  close(): Promise<void>;
}

/** A browser that is asked to close first closes its tabs, and one that dies cannot. */
async function watchForLoss(context: BrowserContext): Promise<OwnBrowser['isLost']> {
  let lost = false;
  const tabs = new Set<string>();
  const watch = (page: Page): void => void page.on('crash', () => (lost = true));
  context.pages().forEach(watch);
  context.on('page', watch).on('close', () => (lost ||= tabs.size > 0));
  const session = await context.browser()?.newBrowserCDPSession();
  session?.on('Target.targetCreated', ({ targetInfo }) => tabs.add(targetInfo.targetId));
  session?.on('Target.targetDestroyed', ({ targetId }) => tabs.delete(targetId));
  await session?.send('Target.setDiscoverTargets', { discover: true, filter: [{ type: 'page' }] });
  return () => lost;
}

/** In a shared browser an agent would see other trials' pages, and its new tabs would lose cookies. */
export async function launchOwnBrowser(
  chromium: BrowserType,
  options: NonNullable<Parameters<BrowserType['launchPersistentContext']>[1]>,
  scratch: Scratch,
): Promise<OwnBrowser> {
  const profile = scratch.folder('profile');
  const args = [...(options.args ?? []), '--remote-debugging-port=0'];
  const context = await chromium.launchPersistentContext(profile, { ...options, args });
  const [port] = readFileSync(path.join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const gone = new AbortController();
  context.once('close', () => gone.abort(new Error('The browser was lost.')));
  let closing: Promise<void> | undefined;
  return {
    context,
    cdpUrl: `http://127.0.0.1:${port ?? ''}`,
    gone: gone.signal,
    isLost: await unlessAborted(watchForLoss(context), gone.signal),
    close: () => (closing ??= context.close().catch(() => undefined)),
  };
}

/** The headless shell can keep its profile in memory. A full browser would open another window for that. */
export function withProfileInMemory(options: LaunchOptions): LaunchOptions {
  const isShell = /headless[-_]shell[^/\\]*$/.test(options.executablePath ?? '');
  return isShell ? { ...options, args: [...(options.args ?? []), '--incognito'] } : options;
}

/** One browser for many sessions, each in a context of its own. It reaches no outside name. */
export function launchSharedBrowser(setting?: string): Promise<Browser> {
  return chromium.launch({ ...requireBrowser(setting), args: FENCE_ARGS });
}
