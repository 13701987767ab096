import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { playwrightCli } from '../../../src/playwright/workarounds/package-files.ts';

/** This test's own working folder. */
export function workFolder(...parts) {
  const folder = test.info().outputPath('work');
  mkdirSync(folder, { recursive: true });
  return path.join(folder, ...parts);
}

export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Starts a program as a user would: outside of any Playwright run. */
export function start(command, args, { cwd = workFolder(), env = {}, detached = false } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(TEST_|PW_|PLAYWRIGHT_(?:TEST|JSON)|FORCE_COLOR|DEBUG_COLORS|PRUEFSTAND_(?!BROWSER)|npm_(?!config))/.test(
        name,
      ),
  );
  const child = spawn(command, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
    detached,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const seen = { stdout: '', output: '' };
  child.stdout.on('data', (chunk) => ((seen.stdout += chunk), (seen.output += chunk)));
  child.stderr.on('data', (chunk) => (seen.output += chunk));
  const ended = once(child, 'close').then(([status]) => {
    const file = path.resolve(cwd, env.PRUEFSTAND_OUT ?? 'out', 'results.json');
    return { status, ...seen, run: existsSync(file) ? readJson(file) : undefined };
  });
  return Object.assign(ended, { child, seen });
}

export function pruefstand(args, { env = {}, ...options } = {}) {
  const bin = path.join(PACKAGE_ROOT, 'bin/pruefstand.js');
  return start(process.execPath, [bin, ...args], {
    env: { PRUEFSTAND_OUT: 'out', ...env },
    ...options,
  });
}

/** `npx playwright test` with the checkout's own config. */
export function playwrightTest(args, env = {}) {
  const config = path.join(PACKAGE_ROOT, 'playwright.config.ts');
  return start(process.execPath, [playwrightCli(), 'test', '--config', config, ...args], {
    env: { PRUEFSTAND_OUT: 'out', ...env },
  });
}

export function outcomesOf({ trials }) {
  return trials.map(({ outcome }) => outcome);
}

export function totalsOf({ summary }) {
  return summary
    .filter(({ category }) => category === null)
    .map(({ project, passed, total }) => `${project} ${passed}/${total}`);
}
