import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { withArguments } from '../../../src/browser/arguments.ts';
import { resolveOptions } from '../../../src/run/options.ts';
import { withProfileInMemory } from '../../../src/browser/launch.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { start, workFolder } from '../support/processes.ts';

const moduleUrl = (name) =>
  pathToFileURL(path.join(PACKAGE_ROOT, `dist/src/browser/${name}.js`)).href;

function program(name, body = '') {
  mkdirSync(workFolder('bin'), { recursive: true });
  writeFileSync(workFolder('bin', name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return workFolder('bin', name);
}

/** Runs code on a machine that has only the programs made above, and whose download fails at once. */
function onBareMachine(code) {
  writeFileSync(workFolder('no-folder'), '');
  const env = {
    PATH: workFolder('bin'),
    PLAYWRIGHT_BROWSERS_PATH: workFolder('no-folder/browsers'),
  };
  return start(process.execPath, ['--input-type=module', '--eval', code], { env });
}

test('a setting wins, then the headless shell, and a headed run takes a full browser', async () => {
  const [full, shell, own] = ['chromium', 'chromium-headless-shell', 'my-browser'].map((name) =>
    program(name),
  );
  const { stdout } = await onBareMachine(`
    const { findBrowser } = await import('${moduleUrl('find')}');
    console.log([findBrowser('my-browser'), findBrowser(), findBrowser(undefined, false)].map((found) => found.executablePath).join());`);
  expect(stdout.trim()).toBe([own, shell, full].join());
});

test('with no browser and no rights, set-up prints the one command to run', async () => {
  program('apt-get', 'echo called >&2; exit 1');
  const { status, output } = await onBareMachine(`
    process.getuid = () => 1000;
    await (await import('${moduleUrl('install')}')).ensureBrowser();`);
  expect(status).not.toBe(0);
  expect(output).toMatch(/Run: (sudo apt-get install|npx playwright install)/);
  expect(output).not.toContain('Installing');
});

test("every headless shell keeps its profile in memory, Playwright's own too, and no full browser does", () => {
  const shells = [
    {},
    { channel: 'chromium-headless-shell' },
    { executablePath: '/bin/headless_shell' },
  ];
  const full = [{ headless: false }, { channel: 'chrome' }, { executablePath: '/bin/chromium' }];
  expect([...shells, ...full].filter((options) => withProfileInMemory(options).args)).toEqual(
    shells,
  );
});

test('an argument for extensions switches them on, and none can take the fence down', () => {
  const { browserArg } = resolveOptions({ browserArg: ['--load-extension=/a b --lang=de'] });
  expect(withArguments({ args: ['--own'] }, browserArg)).toEqual({
    args: ['--own', '--load-extension=/a b', '--lang=de'],
    ignoreDefaultArgs: ['--disable-extensions'],
  });
  expect(withArguments({}, ['--lang=de'])).toEqual({ args: ['--lang=de'] });
  for (const arg of ['--proxy-server=x', '--host-resolver-rules=', '--user-data-dir=x', 'lang'])
    expect(() => resolveOptions({ browserArg: arg }), arg).toThrow('--browser-arg');
});
