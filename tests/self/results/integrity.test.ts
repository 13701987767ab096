import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { outcomesOf, pruefstand, start, workFolder } from '../support/processes.ts';
import { QUICK_RUN, quickSuite, turns } from '../support/quick-suite.ts';
import { storeRun, trialsFrom } from '../support/runs.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';

const FILE = 'out/trials/s/c/t1/recovery-on.seed-0/trial.json';
const read = (file) => readFileSync(workFolder(file), 'utf8');
const edit = (file) => writeFileSync(workFolder(file), read(file).replace('"failed"', '"passed"'));

for (const [damage, inflict] of Object.entries({
  'is missing': () => rmSync(workFolder('out/trials'), { recursive: true }),
  'is empty': () => writeFileSync(workFolder(FILE), ''),
  'differs from results.json': () => edit(FILE),
})) {
  test(`no command builds on a trial's file that ${damage}`, async () => {
    storeRun('out', trialsFrom('+-'));
    await pruefstand(['report', 'out']);
    const before = read('out/results.json');
    inflict();
    for (const [status, ...args] of [
      [1, 'verify', 'out'],
      [2, 'report', 'out'],
      [2, 'merge', 'out', '--out', 'new'],
      [2, 'rescore', 'out', '--out', 'new'],
    ]) {
      expect(await pruefstand(args)).toMatchObject({
        status,
        output: expect.stringContaining(`${FILE} ${damage}`),
      });
    }
    expect(read('out/results.json')).toBe(before);
  });
}

test('an edited outcome is found by its own checks, where there is no report', async () => {
  storeRun(
    'out',
    trialsFrom('+-', { checks: [] }).map((trial) => ({
      ...trial,
      failure: trial.outcome === 'failed' ? 'No.' : undefined,
    })),
  );
  edit(FILE);
  expect((await pruefstand(['merge', 'out', '--out', 'new'])).output).toContain(
    `${FILE} says "passed"`,
  );
});

test('--resume restores lost results from the report, and runs an empty one that it lacks @slow', async () => {
  quickSuite('ab');
  const run = (...args) => pruefstand(['run', ...args], { env: QUICK_RUN });
  await pruefstand(['run'], { env: { ...QUICK_RUN, ON_a: 'idle' } });
  rmSync(workFolder('out/trials'), { recursive: true });
  expect([outcomesOf((await run('--resume')).run), turns()]).toEqual([['failed', 'passed'], 'ab']);
  expect((await pruefstand(['verify', 'out'])).output).toContain('record.jsonl is missing');

  rmSync(workFolder('out/results.json'));
  writeFileSync(workFolder('out/trials/own/desk/b/recovery-on.seed-0/trial.json'), '');
  expect([outcomesOf((await run('--resume')).run), turns()]).toEqual([['failed', 'passed'], 'abb']);
});

test('too large a run, and a folder that cannot be written, are refused in words @slow', async () => {
  writeFileSync(workFolder('file'), '');
  storeRun('stored', trialsFrom('+'));
  const underFile =
    /^\[BAD_OPTION\] .*file\/out cannot be written: not a directory, at .*file\.\n$/;
  for (const [args, message] of [
    [['run', '--repeat', '1000000'], /may have 200000 trials, and this one has 238000000/],
    [
      ['run', '--seeds', '0-9999', '--repeat', '1000'],
      /10000 seeds × 1 fault settings × 1000 repeats/,
    ],
    [['run', '--shard', '1/99999999999'], /at most 10000 shards/],
    [['run', '--out', 'file/out'], underFile],
    [['merge', 'stored', '--out', 'file/out'], underFile],
    [
      ['compare', 'stored', 'stored', '--markdown', 'file/out/a.md'],
      /^file\/out: not a directory.*\n$/,
    ],
  ]) {
    const { status, output } = await pruefstand(args);
    expect([status > 1, output]).toEqual([true, expect.stringMatching(message)]);
  }
});

test('a killed runner is named, with the way to resume @slow', async () => {
  quickSuite('a');
  // The command's parent is the worker, and the worker's is the runner.
  const command = `kill -KILL $(cut -d' ' -f4 /proc/$PPID/stat)`;
  test.skip(process.platform !== 'linux', 'It reads /proc.');
  const { status, output } = await pruefstand(['run'], {
    env: { ...QUICK_RUN, PRUEFSTAND_AGENT_COMMAND: command },
  });
  expect([status, output]).toEqual([
    3,
    expect.stringMatching(/ended by SIGKILL.*--out \S+\/out --resume/),
  ]);
});

test('on Windows, run and doctor say that it needs WSL @slow', async () => {
  for (const [command, status] of [
    ['run', 2],
    ['doctor', 1],
  ]) {
    const code = `await import('${PACKAGE_ROOT}/dist/src/run/doctor.js');
      Object.defineProperty(process, 'platform', { value: 'win32' });
      process.argv = ['node', 'pruefstand', '${command}'];
      await import('${PACKAGE_ROOT}/dist/src/cli/main.js');`;
    writeFileSync(workFolder('windows.mjs'), code);
    expect(await start(process.execPath, ['windows.mjs'])).toMatchObject({
      status,
      output: expect.stringContaining('needs WSL'),
    });
  }
});
