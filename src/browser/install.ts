import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { PruefstandError } from '../util/errors.ts';
import { findBrowser, INSTALL_COMMAND, requireBrowser } from './find.ts';
import { playwrightCli } from '../playwright/workarounds/package-files.ts';

const DOWNLOAD_LIMIT_MS = 5 * 60_000;

function succeeds(command: string, args: string[], timeout?: number): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const { status, stderr, error } = spawnSync(command, args, { env, timeout, encoding: 'utf8' });
  if (status !== 0)
    console.error(`  That failed. ${error?.message ?? stderr.trim().split('\n')[0] ?? ''}`);
  return status === 0;
}

/** A downloaded browser may still lack the system's libraries. */
async function starts(): Promise<boolean> {
  try {
    await (await chromium.launch(requireBrowser())).close();
    return true;
  } catch {
    return false;
  }
}

/** Leaves a browser that `findBrowser` will find, or says which one command gets one. */
export async function ensureBrowser(setting?: string): Promise<void> {
  if (findBrowser(setting)) return;
  const onDebian = existsSync('/etc/debian_version');
  const mayUseApt = onDebian && process.getuid?.() === 0;
  const playwright = (...args: string[]): boolean =>
    succeeds(process.execPath, [playwrightCli(), ...args], DOWNLOAD_LIMIT_MS);

  console.error("No Chromium was found. Trying Playwright's download.");
  if (playwright('install', '--only-shell', 'chromium')) {
    if (await starts()) return;
    if (mayUseApt && playwright('install-deps', 'chromium') && (await starts())) return;
    throw new PruefstandError(
      'NO_BROWSER',
      'Chromium was downloaded, and does not start.',
      `Run: ${INSTALL_COMMAND}`,
    );
  }

  const install = [
    'install',
    '-y',
    '--no-install-recommends',
    'chromium-headless-shell',
    'fonts-liberation',
  ];
  if (mayUseApt) {
    console.error("Installing Debian's chromium-headless-shell.");
    succeeds('apt-get', ['update', '-qq']);
    if (succeeds('apt-get', [...install, '-qq']) && findBrowser()) return;
  }
  const command =
    onDebian && !mayUseApt && !existsSync('/etc/lsb-release')
      ? `sudo apt-get ${install.join(' ')}`
      : INSTALL_COMMAND;
  throw new PruefstandError(
    'NO_BROWSER',
    'No Chromium was found, and none could be installed.',
    `Run: ${command}`,
  );
}
