import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { compareWithBaseline, updatedBaseline } from '../../../src/results/baseline.ts';
import { compareRuns } from '../../../src/results/compare.ts';
import { pruefstand, readJson, workFolder } from '../support/processes.ts';
import { QUICK_RUN, quickSuite } from '../support/quick-suite.ts';
import { renderMarkdown, runOf, storeRun, trialsFrom } from '../support/runs.ts';

/** A run of these trials, with the changes applied to the first ones. */
const runWith = (signs, ...changes) =>
  runOf(trialsFrom(signs, { goal: 'g' }).map((trial, at) => ({ ...trial, ...changes[at] })));

test('trials pair by version and goal, and the others are listed', () => {
  const before = runWith('+++++', {}, {}, {}, { taskVersion: 1 });
  const after = runWith('---++', { taskVersion: 2 }, { goal: 'other' }, { faultVersion: 3 });
  const { totals, unpaired, warnings } = compareRuns(before, after);
  expect([totals[0].before, totals[0].after, warnings]).toEqual([
    { passed: 2, total: 2 },
    { passed: 2, total: 2 },
    [],
  ]);
  expect(unpaired).toMatchObject([
    { task: 's/c/t0', reason: 'task-version', detail: 'task version 1 against 2' },
    { task: 's/c/t1', reason: 'goal' },
    { task: 's/c/t2', reason: 'fault-version' },
  ]);
});

test('a new violation counts though its trial did not pair, and runs with no pair are refused', () => {
  const { newViolations } = compareRuns(runWith('++'), runWith('!+', { taskVersion: 2 }));
  expect(newViolations).toMatchObject([{ task: 's/c/t0' }]);
  expect(() => compareRuns(runWith('+'), runWith('+', { taskVersion: 2 }))).toThrow(
    'No trial of the runs can be paired: s/c/t0 (task version 1 against 2)',
  );
});

test('the side that was judged by earlier checks is named', () => {
  const [old, today] = [runWith('++'), runWith('++', { scoringVersion: 2 })];
  expect(compareRuns(old, today).warnings).toEqual([
    expect.stringMatching(/run before .*t0\. Run/),
  ]);
  expect(compareRuns(today, old).warnings).toEqual([expect.stringContaining('The run after')]);
});

test('running less is refused, unless --common is given', async () => {
  storeRun('all', trialsFrom('+++'));
  storeRun('less', trialsFrom('++'));
  expect(await pruefstand(['compare', 'all', 'less'])).toMatchObject({
    status: 2,
    output: expect.stringMatching(/only before: s\/c\/t2[^]*--common/),
  });
  const { status, stdout } = await pruefstand(['compare', 'all', 'less', '--common']);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/s\/c\/t2 +1 +only in the run before[^]*Trials left out: 1\./),
  ]);
});

test('a baseline excuses only the version that it lists', () => {
  const [first, second] = [runWith('-'), runWith('-', { taskVersion: 2 })];
  const baseline = updatedBaseline(first);
  expect(compareWithBaseline(runWith('-', { taskVersion: 1 }), baseline).known).toHaveLength(1);
  expect(compareWithBaseline(second, baseline)).toMatchObject({ known: [], outdated: [{}] });
  const updated = updatedBaseline(second, baseline);
  expect(updated.failures).toMatchObject([{ taskVersion: 2 }]);
  expect(compareWithBaseline(second, updated).unexpected).toEqual([]);
});

test("a report names each task's version", () => {
  expect(renderMarkdown(runWith('++'))).toContain('Every task is at version 1.');
  expect(renderMarkdown(runWith('++', { taskVersion: 3 }))).toContain(
    'Version 3: s/c/t0. Every other task is at version 1.',
  );
});

test("a user's task that changed is never paired in silence @slow", async () => {
  quickSuite('abc');
  const run = (out) => pruefstand(['run'], { env: { ...QUICK_RUN, PRUEFSTAND_OUT: out } });
  const edit = (name, from, to) => {
    const file = workFolder(`pruefstand/tasks/own/desk/${name}.mjs`);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  };
  await run('before');
  edit('a', "text('a')", "text('z')");
  edit('b', 'site: desk', 'version: 2, site: desk');
  const { run: after } = await run('after');
  expect(after.trials.map(({ taskVersion }) => taskVersion)).toEqual([1, 2, 1]);

  const { stdout, output } = await pruefstand(['compare', 'before', 'after', '--json']);
  const said = 'Changed without a new version, and still paired: own/desk/a. If only checks';
  expect(JSON.parse(stdout)).toMatchObject({
    unpaired: [{ task: 'own/desk/b', reason: 'task-version' }],
    warnings: [expect.stringContaining(said)],
  });
  expect(output).toContain(`Warning: ${said}`);

  const rescored = await pruefstand(['rescore', 'before', '--out', 'again']);
  expect(rescored.stdout).toContain('own/desk/a (recovery-on, seed 0): passed, now failed');
  expect(rescored.stdout).toContain('another version today: own/desk/b.');
  expect(readJson(workFolder('again/results.json')).trials[1]).toMatchObject({ taskVersion: 1 });
  expect((await pruefstand(['merge', 'again', 'after', '--out', 'both'])).status).toBe(2);
});
