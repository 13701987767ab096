import type { LaunchOptions } from '@playwright/test';
import { loadsExtensions, withArguments } from '../browser/arguments.ts';
import { requireBrowser, requireWindows } from '../browser/find.ts';
import type { Settings } from './settings.ts';

type BrowserSettings = Pick<Settings, 'options' | 'browserArgs'>;

/** The browser that the options and the agent ask for. It is not looked for if a config has chosen one. */
export function launchOptionsFor(
  { options, browserArgs = [] }: BrowserSettings,
  configured: LaunchOptions = {},
): LaunchOptions {
  const all = withArguments({ ...configured, ...(options.headed && { headless: false }) }, [
    ...browserArgs,
    ...(options.browserArg ?? []),
  ]);
  const isChosen = !options.browser && (all.executablePath ?? all.channel);
  const mayBeShell = all.headless !== false && !loadsExtensions(all.args);
  const chosen = isChosen ? all : { ...all, ...requireBrowser(options.browser, mayBeShell) };
  if (options.headed) requireWindows(chosen);
  return chosen;
}
