import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test as base } from '@playwright/test';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { outcomesOf, readJson, start } from '../support/processes.ts';

const { version } = readJson(path.join(PACKAGE_ROOT, 'node_modules/@playwright/test/package.json'));

const test = base.extend({
  // Outside the checkout, so that nothing is found in our own node_modules.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folders: async ({}, use) => {
    const root = mkdtempSync(path.join(os.tmpdir(), 'install-'));
    const [source, project] = ['source', 'project'].map((name) => path.join(root, name));
    for (const folder of [source, project]) mkdirSync(folder);
    await use({ source, project });
    rmSync(root, { recursive: true });
  },
});

async function succeeds(cwd, line, out) {
  const [command, ...args] = line.split(' ');
  const result = await start(command, args, { cwd, env: out ? { PRUEFSTAND_OUT: out } : {} });
  expect(result.status, `${line}\n${result.output}`).toBe(0);
  return result;
}

async function runsWithNoConfig(project) {
  const { run } = await succeeds(
    project,
    'npx pruefstand run --task ablation/adversarial/modal --task ablation/widgets/date-range',
    'first',
  );
  expect(outcomesOf(run)).toEqual(['passed', 'failed', 'passed', 'passed']);
  expect(run.suites[0].hash).toBe(
    readJson(path.join(PACKAGE_ROOT, 'tasks/versions.json')).suites.ablation,
  );
}

test('from npm pack, in an empty folder', async ({ folders: { source, project } }) => {
  await succeeds(PACKAGE_ROOT, `npm pack --ignore-scripts --pack-destination ${source}`);
  const { output } = await succeeds(
    project,
    `npm install --save-dev ${path.join(source, readdirSync(source)[0])} @playwright/test@${version}`,
  );
  expect(Number(/added (\d+) packages/.exec(output)?.[1]), output).toBeLessThanOrEqual(110);
  // A warning about the machine's own npm settings is not ours.
  expect(output).not.toMatch(/^npm warn (?!Unknown \w+ config)/im);
  await runsWithNoConfig(project);

  await succeeds(project, 'npx pruefstand init');
  const { run } = await succeeds(project, 'npx pruefstand run --suite example', 'second');
  expect(outcomesOf(run)).toEqual(['passed', 'passed']);
});

test("from a git URL, beside a project's own tests", async ({ folders: { source, project } }) => {
  const listed = execFileSync(
    'git',
    ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    { cwd: PACKAGE_ROOT, encoding: 'utf8' },
  );
  for (const file of listed.split('\0').filter(Boolean))
    cpSync(path.join(PACKAGE_ROOT, file), path.join(source, file));
  for (const line of [
    'init -q',
    'add .',
    '-c user.name=test -c user.email=test@test.example commit -qm copy',
  ]) {
    await succeeds(source, `git ${line}`);
  }
  writeFileSync(path.join(project, 'package.json'), '{ "type": "module" }');
  await succeeds(
    project,
    `npm install --save-dev git+file://${source} @playwright/test@${version}`,
  );
  await runsWithNoConfig(project);

  mkdirSync(path.join(project, 'e2e'));
  const ownTest = (sum) =>
    `import { expect, test } from '@playwright/test'; test('my own', () => expect(1 + 1).toBe(${sum}));`;
  writeFileSync(path.join(project, 'e2e/own.spec.ts'), ownTest(2));
  writeFileSync(
    path.join(project, 'playwright.config.ts'),
    "import { defineConfig } from '@playwright/test';\nexport default defineConfig({ testDir: './e2e', reporter: 'list' });",
  );
  await succeeds(project, 'npx pruefstand init');
  const { output, run } = await succeeds(project, 'npx playwright test', 'second');
  expect([output, outcomesOf(run)]).toEqual([expect.stringContaining('my own'), ['passed']]);

  writeFileSync(path.join(project, 'e2e/own.spec.ts'), ownTest(3));
  expect((await start('npx', ['playwright', 'test'], { cwd: project })).status).toBe(1);
});
