import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { readJson, start, workFolder } from '../support/processes.ts';

const TASK = 'ablation/adversarial/modal';
const TASK_FILE = `tasks/${TASK}.js`;

/** Edits a copy of the compiled package, which spares a build for each case. */
function edit(file, from, to) {
  const place = workFolder('dist', file);
  const source = readFileSync(place, 'utf8');
  const edited = source.replace(from, to);
  expect(edited, `${file} has ${from}`).not.toBe(source);
  writeFileSync(place, edited);
}

const gate = (...args) => start(process.execPath, ['dist/gates/versions/main.js', TASK, ...args]);

test.beforeEach(() => {
  for (const name of ['dist', 'package.json', 'tasks/versions.json', 'gates/versions/routes.json'])
    cpSync(path.join(PACKAGE_ROOT, name), workFolder(name), { recursive: true });
  symlinkSync(path.join(PACKAGE_ROOT, 'node_modules'), workFolder('node_modules'));
});

test('comments and renames pass, also in the scripts that a page gets @slow', async () => {
  edit(TASK_FILE, /^/, '// A comment.\n');
  edit('fixtures-server/faults/overlay.js', /\bshowings\b/g, 'timesShown');
  edit('fixtures-server/faults/overlay.js', 'let timesShown', '// Counted.\nlet timesShown');
  edit('src/trial/verdict.js', /\boutcomeOf\b/g, 'decide');
  expect(await gate()).toMatchObject({ status: 0, stdout: expect.stringContaining('Every task') });
});

test('an inverted verdict, a moved fault and a reworded page each fail @slow', async () => {
  edit('src/trial/verdict.js', "'passed' : 'failed'", "'failed' : 'passed'");
  edit('fixtures-server/faults/inject.js', 'oneOf(forms, random)', 'oneOf(forms, random) + 1');
  edit(TASK_FILE, /modal\(.*\)/, 'modal({ afterWrites: 1 })');
  const { status, stdout } = await gate();
  expect(status).toBe(1);
  for (const said of ['The scoring: changed', 'The fault modal: changed', `${TASK}: its site or`])
    expect(stdout).toContain(said);
  expect(stdout).not.toContain('http-503');
});

test('a new goal is recorded only with a new version, which changes its suite alone @slow', async () => {
  const lock = () => readJson(workFolder('tasks/versions.json'));
  const before = lock();
  edit(TASK_FILE, /goal: (.*?)=>\s*`/, '$&Please: ');
  expect(await gate('--write', '--keep-version')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('its goal or files changed. Set `version:'),
  });
  expect(lock()).toEqual(before);

  edit(TASK_FILE, /defineTask\(\{(\s*version: \d+,)?/, 'defineTask({ version: 99,');
  expect((await gate('--write')).status).toBe(0);
  expect(lock().tasks[TASK].version).toBe(99);
  expect(lock().suites).toEqual({ ...before.suites, ablation: expect.any(String) });
  expect(lock().suites.ablation).not.toBe(before.suites.ablation);
});

test('a corrected check keeps the version, and is counted @slow', async () => {
  const entry = () => readJson(workFolder('tasks/versions.json')).tasks[TASK];
  const before = entry();
  edit(TASK_FILE, /\btext\(([\w.]+)\)/, 'text($1, { ignoreCase: true })');
  expect((await gate('--write')).stdout).toContain(`${TASK}: its checks changed.`);
  expect(entry()).toMatchObject({ version: before.version, corrections: before.corrections + 1 });
});
