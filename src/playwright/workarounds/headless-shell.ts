import { existsSync } from 'node:fs';
import path from 'node:path';

/**
 * Playwright names only its full browser. It installs the headless shell of the same build beside
 * that, and marks the folder once it is whole.
 */
export function hasHeadlessShell(fullBrowser: string): boolean {
  const [, cache, build = ''] = /^(.*)chromium-(\d+)[\\/]/.exec(fullBrowser) ?? [];
  if (cache === undefined) return false;
  return existsSync(path.join(cache, `chromium_headless_shell-${build}`, 'INSTALLATION_COMPLETE'));
}
