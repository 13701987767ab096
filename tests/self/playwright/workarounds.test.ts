// Each test shows, on Playwright alone, one behaviour that its docs do not promise and we rely on.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { requireBrowser } from '../../../src/browser/find.ts';
import { hasHeadlessShell } from '../../../src/playwright/workarounds/headless-shell.ts';
import {
  loadCoreChromium,
  playwrightCli,
  playwrightVersion,
} from '../../../src/playwright/workarounds/package-files.ts';
import { isNoTestsError } from '../../../src/playwright/workarounds/report-text.ts';
import {
  keepProfilesIn,
  RUNNER_VARIABLES,
  usersEnvironment,
} from '../../../src/playwright/workarounds/worker-environment.ts';
import { WITHOUT_TRANSFORM } from '../../../src/playwright/workarounds/without-transform.ts';
import { launchOwnBrowser } from '../../../src/browser/launch.ts';
import { reportViewport } from '../../../src/playwright/workarounds/report-viewport.ts';
import { Scratch } from '../../../src/util/scratch.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { readJson, start, workFolder } from '../support/processes.ts';

const from = (name) =>
  JSON.stringify(path.join(PACKAGE_ROOT, `dist/src/playwright/workarounds/${name}.js`));

function write({ spec, config = '', reporter = '' }) {
  const files = {
    'package.json': '{ "type": "module" }',
    'a.spec.js': `import { test } from '@playwright/test'; ${spec}`,
    'playwright.config.js': `${config}\nexport default { workers: 1, projects: [{ name: 'one' }, { name: 'two', testIgnore: '**' }] };`,
    'reporter.js': reporter,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(workFolder(name), content);
}

const playwright = (args, env) => start(process.execPath, [playwrightCli(), ...args], { env });

test('an expected failure keeps its worker, and a reporter can make it red and prune its steps', async () => {
  write({
    spec: `import { keepWorker } from ${from('keep-worker')};
      test('kept', async ({}, info) => { await test.step('ours', () => {}); keepWorker(info); throw new Error('no'); });
      test('plain', () => { throw new Error('no'); });
      test('last', () => {});`,
    reporter: `import { showAsFailed } from ${from('keep-worker')};
      import { pruneSteps } from ${from('prune-steps')};
      export default class {
        onBegin(config, suite) { this.tests = suite.allTests(); }
        onTestEnd(test, result) { this.before ??= result.steps.length; showAsFailed(test); pruneSteps(result); }
        onEnd() { console.log(JSON.stringify([this.before, this.tests[0].results[0].steps.map(({ title }) => title)])); }
      }`,
  });
  const env = { PLAYWRIGHT_JSON_OUTPUT_FILE: 'report.json' };
  const { stdout } = await playwright(['test', '--reporter', './reporter.js,json'], env);
  const tests = readJson(workFolder('report.json')).suites[0].specs.map(({ tests }) => tests[0]);
  expect(tests.map(({ status, results }) => [status, results[0].workerIndex])).toEqual([
    ['unexpected', 0],
    ['unexpected', 0],
    ['expected', 1],
  ]);
  expect(stdout).toContain('[3,["ours"]]');
});

test("a config sees the runner's flags, and we know each variable that a worker gets", async () => {
  write({
    config: `import { flagValues } from ${from('command-line')};
      import { writeFileSync } from 'node:fs';
      const flags = ['--project', '--repeat-each'].map((flag) => flagValues(flag));
      writeFileSync(process.env.TEST_WORKER_INDEX ? 'worker.json' : 'runner.json', JSON.stringify({ flags, names: Object.keys(process.env) }));`,
    spec: `import { writeFileSync } from 'node:fs';
      test('a', () => writeFileSync('test.json', JSON.stringify(Object.keys(process.env))));`,
  });
  await playwright(['test', '--repeat-each=1', '--project', 'one', 'two']);
  expect(readJson(workFolder('runner.json')).flags).toEqual([['one', 'two'], ['1']]);
  const ours = Object.keys(process.env).filter((name) => !RUNNER_VARIABLES.test(name));
  const added = readJson(workFolder('test.json')).filter((name) => !ours.includes(name));
  expect(added).toContain('TEST_WORKER_INDEX');
  expect(added.filter((name) => !RUNNER_VARIABLES.test(name))).toEqual([]);
});

test('a spec that throws is followed by a second error, and what is printed is the stack', async () => {
  write({
    spec: `import { withoutStack } from ${from('report-text')}; throw withoutStack(new Error('bad task'));`,
  });
  const { errors } = JSON.parse((await playwright(['test', '--reporter', 'json'])).stdout);
  expect(errors.map(({ message }) => isNoTestsError(message))).toEqual([false, true]);
  expect(errors[0].message).toContain('bad task');
  expect(errors[0].message).not.toContain('a.spec.js');
});

test("a hidden attachment travels in a blob, and merge-reports ignores a reporter's status", async () => {
  write({
    spec: `import { HIDDEN_ATTACHMENT } from ${from('report-text')};
      test('a', async ({}, info) => {
        for (const name of [HIDDEN_ATTACHMENT + 'carried', 'shown']) await info.attach(name, { body: 'x' });
        throw new Error('no');
      });`,
    reporter: `import { exitAfterMerge, isMergingReports } from ${from('command-line')};
      export default class {
        onTestEnd(test, { attachments }) { console.log(isMergingReports(), attachments[0].name); }
        onEnd() { if (process.env.FORCE) exitAfterMerge(3); return { status: 'failed' }; }
      }`,
  });
  const { stdout } = await playwright(['test', '--reporter', 'blob,list']);
  expect([stdout.includes(': shown'), stdout.includes(': _carried')]).toEqual([true, false]);
  const merge = ['merge-reports', '--reporter', './reporter.js', 'blob-report'];
  expect(await playwright(merge)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('true _carried'),
  });
  expect((await playwright(merge, { FORCE: '1' })).status).toBe(3);
});

test('SIGINT ends a run in good order: fixtures in reverse, and then the reporter', async () => {
  write({
    spec: `const noted = (name) => async ({}, use) => { await use(); console.log('down', name); };
      test.extend({ first: noted('first'), second: noted('second') })('a', ({ first, second }) =>
        new Promise(() => console.log('working')));`,
    reporter: `export default class {
      onStdOut(chunk) { process.stdout.write(chunk); }
      onEnd({ status }) { console.log(status); }
    }`,
  });
  const running = playwright(['test', '--reporter', './reporter.js']);
  await expect.poll(() => running.seen.stdout, { timeout: 60_000 }).toContain('working');
  running.child.kill('SIGINT');
  expect((await running).stdout).toMatch(/down second\s+down first[^]*interrupted/);
});

test('the headless shell is installed where we look for it', async () => {
  const env = { PLAYWRIGHT_BROWSERS_PATH: workFolder('browsers') };
  const { stdout } = await playwright(['install', '--dry-run', 'chromium'], env);
  const places = [...stdout.matchAll(/Install location: +(.*chromium.*)/g)].map(([, at]) => at);
  const shell = places.find((place) => place.includes('headless'));
  const full = path.join(
    places.find((place) => place !== shell),
    'chrome',
  );
  mkdirSync(shell, { recursive: true });
  expect(hasHeadlessShell(full)).toBe(false);
  writeFileSync(path.join(shell, 'INSTALLATION_COMPLETE'), '');
  expect(hasHeadlessShell(full)).toBe(true);

  const core = path.join(PACKAGE_ROOT, 'node_modules/playwright-core/lib');
  const scripts = readdirSync(core, { recursive: true }).filter((name) => name.endsWith('.js'));
  const writesMarker = (name) =>
    readFileSync(path.join(core, name), 'utf8').includes('INSTALLATION_COMPLETE');
  expect(scripts.some(writesMarker)).toBe(true);
});

test('a launch puts its profile into TMPDIR', async () => {
  const [folder, before] = [workFolder('tmp'), usersEnvironment().TMPDIR];
  mkdirSync(folder);
  const restore = keepProfilesIn(folder);
  const options = { ...requireBrowser(process.env.PRUEFSTAND_BROWSER), env: usersEnvironment() };
  const browser = await chromium.launch(options).finally(restore);
  const made = readdirSync(folder);
  await browser.close();
  expect([options.env.TMPDIR, usersEnvironment().TMPDIR]).toEqual([before, before]);
  expect(made).toContainEqual(expect.stringContaining('profile'));
});

test("the package's files are where we look for them", async () => {
  expect(loadCoreChromium()).toBe(chromium);
  expect(existsSync(playwrightCli())).toBe(true);
  expect((await playwright(['--version'])).stdout).toContain(playwrightVersion());
});

test('a variable keeps the TypeScript hooks out of the runner and its workers', async () => {
  // Only the hooks find a file by a name without its extension.
  write({
    spec: `const hooked = await import('./helper').then(() => true, () => false);
      console.log(process.env.TEST_WORKER_INDEX ? 'worker' : 'runner', String(hooked));
      test('a', () => {});`,
  });
  writeFileSync(workFolder('helper.ts'), '');
  const seen = async (env) => (await playwright(['test'], env)).stdout.match(/\w+ (?:true|false)/g);
  expect(await seen({})).toEqual(['runner true', 'worker true']);
  expect(await seen(WITHOUT_TRANSFORM)).toEqual(['runner false', 'worker false']);
  expect(Object.keys(WITHOUT_TRANSFORM).filter((name) => !RUNNER_VARIABLES.test(name))).toEqual([]);
});

test('a client over CDP is told no viewport, and its pages take another answer', async () => {
  const scratch = new Scratch();
  const viewport = { width: 500, height: 400 };
  const own = await launchOwnBrowser(
    chromium,
    { ...requireBrowser(process.env.PRUEFSTAND_BROWSER), viewport },
    scratch,
  );
  const [context] = (await chromium.connectOverCDP(own.cdpUrl)).contexts();
  const [page] = context.pages();
  const sizes = [page.viewportSize()];
  reportViewport(context, viewport);
  sizes.push(page.viewportSize());
  await page.setViewportSize({ width: 300, height: 200 });
  expect([...sizes, page.viewportSize()]).toEqual([null, viewport, { width: 300, height: 200 }]);
  await own.close();
  scratch.remove();
});
