import { chromium } from '@playwright/test';
import { App } from '../../fixtures-server/backends/proxy/app.ts';
import { proxyBackend } from '../../fixtures-server/backends/proxy/proxy-backend.ts';
import type { Seen } from '../../fixtures-server/backends/proxy/write-log.ts';
import { startServer } from '../../fixtures-server/server.ts';
import { requireBrowser, requireWindows } from '../browser/find.ts';
import { launchOwnBrowser } from '../browser/launch.ts';
import { drain } from '../browser/network/drain.ts';
import { Traffic } from '../browser/network/traffic.ts';
import { isAsset } from '../drivers/watch-other-hosts.ts';
import type { Options } from '../run/options.ts';
import type { AppSecrets } from '../task/app-secrets.ts';
import type { ProxySiteOptions } from '../task/proxy-site.ts';
import { AppError, PruefstandError } from '../util/errors.ts';
import { Scratch } from '../util/scratch.ts';
import { UserWatcher, type Act } from './watch-user.ts';

export interface Sitting {
  site: ProxySiteOptions;
  start: string;
  secrets: AppSecrets;
  headless: boolean;
  options: Options;
  /** Resolves when the user says that the chore is done. Closing the window says so too. */
  done: Promise<unknown>;
  say: (line: string) => void;
}

export interface Chore {
  acts: Act[];
  seen: Seen[];
  /** What the proxy saw, and could not judge. */
  notes: string[];
  assetHosts: string[];
}

/** Opens the app behind the proxy, in a browser, until the user has done. */
export async function watchChore({
  site,
  start,
  secrets,
  headless,
  options,
  done,
  say,
}: Sitting): Promise<Chore> {
  const found = requireBrowser(options.browser, headless);
  if (!headless) requireWindows(found, '"pruefstand record"');
  const [app, scratch, watcher] = [new App(site, secrets.redact), new Scratch(), new UserWatcher()];
  const cleanUps: (() => unknown)[] = [() => app.close(), () => scratch.remove()];
  try {
    await app.open(0).catch((error: unknown) => {
      throw error instanceof AppError ? new PruefstandError('BAD_SITE', error.message) : error;
    });
    const seen: Seen[] = [];
    const notes = new Set<string>();
    const backend = proxyBackend(app, secrets, {
      onSeen: (one) => seen.push(one),
      onUnjudged: (note) => notes.add(note),
    });
    const server = await startServer({ backends: [backend] });
    cleanUps.push(() => server.close());
    // Ctrl-C ends the chore, and must not take the browser and its notes away first.
    const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
    const launch = {
      ...found,
      ...signals,
      headless,
      args: options.browserArg,
      ...(!headless && { viewport: null }),
    };
    const browser = await launchOwnBrowser(chromium, launch, scratch);
    cleanUps.push(() => browser.close());
    const { context } = browser;
    const traffic = new Traffic(context);
    await watcher.watch(context);
    const assetHosts = new Set<string>();
    context.on('request', (request) => {
      const { origin, host } = new URL(request.url());
      if (isAsset(request) && host && origin !== server.url) assetHosts.add(host);
    });
    const page = context.pages()[0] ?? (await context.newPage());
    const closed = new Promise((resolve) => page.once('close', resolve));
    await page.goto(server.url + start);
    say(
      headless
        ? `CDP: ${browser.cdpUrl}\nDo the chore once on the page that is open there. Then close that page, or press Enter here.`
        : 'Do the chore once in the browser. Then close its window, or press Enter here.',
    );

    await Promise.race([done, closed]);
    await watcher.finish();
    await drain(context, traffic);
    await server.settle();
    server.seal();
    return {
      acts: watcher.acts,
      assetHosts: [...assetHosts],
      seen,
      notes: [...notes],
    };
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
