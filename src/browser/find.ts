import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import which from 'which';
import { hasHeadlessShell } from '../playwright/workarounds/headless-shell.ts';
import { PruefstandError } from '../util/errors.ts';

export interface FoundBrowser {
  /** Unset for Playwright's own headless shell, which it finds by itself. */
  executablePath?: string;
}

export const INSTALL_COMMAND = 'npx playwright install --with-deps --only-shell chromium';

const INSTALL_FULL = INSTALL_COMMAND.replace(' --only-shell', '');

const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const FULL_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function onPath(names: string[]): FoundBrowser | undefined {
  const executablePath = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return executablePath ? { executablePath } : undefined;
}

function playwrightsChromium(): FoundBrowser | undefined {
  const executablePath = chromium.executablePath();
  return existsSync(executablePath) ? { executablePath } : undefined;
}

/** A setting, Playwright's own or one on PATH. The headless shell is about twice as fast. */
export function findBrowser(setting?: string, mayBeShell = true): FoundBrowser | undefined {
  if (setting) {
    const found = onPath([setting]);
    if (found) return found;
    throw new PruefstandError(
      'NO_BROWSER',
      `The browser setting names ${setting}, which is no executable file.`,
      'Correct --browser or PRUEFSTAND_BROWSER, or leave it out to have a browser found.',
    );
  }
  if (mayBeShell && hasHeadlessShell(chromium.executablePath())) return {};
  const shell = mayBeShell ? onPath(SHELLS) : undefined;
  return shell ?? playwrightsChromium() ?? onPath(FULL_BROWSERS);
}

export function requireBrowser(setting?: string, mayBeShell = true): FoundBrowser {
  const found = findBrowser(setting, mayBeShell);
  if (found) return found;
  if (mayBeShell)
    throw new PruefstandError('NO_BROWSER', 'No Chromium was found.', `Run: ${INSTALL_COMMAND}`);
  throw new PruefstandError(
    'NO_BROWSER',
    'No Chromium was found that has windows and extensions. The headless shell has neither.',
    `Run: ${INSTALL_FULL}`,
  );
}

/** Refuses a browser, or a machine, that cannot show a window. */
export function requireWindows({ executablePath = '' }: FoundBrowser, asker = '--headed'): void {
  if (/headless.shell/.test(path.basename(executablePath)))
    throw new PruefstandError(
      'NO_BROWSER',
      `${asker} needs a full Chromium, and ${executablePath} is the headless shell.`,
      `Run: ${INSTALL_FULL}\nThen leave out --browser and PRUEFSTAND_BROWSER.`,
    );
  requireScreen(asker);
}

export function requireScreen(asker = '--headed'): void {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY)
    throw new PruefstandError(
      'NO_BROWSER',
      `${asker} needs a full Chromium and a screen, and this machine has no screen: DISPLAY is not set.`,
      `Run it on a desktop, after: ${INSTALL_FULL}${asker === '--headed' ? '\nHere, "pruefstand view" follows a run, and --trace records it.' : ''}`,
    );
}
