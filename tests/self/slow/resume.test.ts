import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { project, trialFile } from '../support/agents.ts';
import { outcomesOf, pruefstand, workFolder } from '../support/processes.ts';
import { QUICK_RUN, quickSuite, taskSource, turns } from '../support/quick-suite.ts';

const run = (flags = [], env = {}, more = {}) =>
  pruefstand(['run', ...flags], { env: { ...QUICK_RUN, ...env }, ...more });

for (const [cause, stop] of Object.entries({
  'Ctrl-C': (pid) => process.kill(-pid, 'SIGINT'),
  SIGTERM: (pid) => process.kill(pid, 'SIGTERM'),
  'a SIGKILL of the command': (pid) => process.kill(pid, 'SIGKILL'),
  'a SIGKILL of its whole group': (pid) => process.kill(-pid, 'SIGKILL'),
})) {
  test(`after ${cause}, only trials without a result are run, and a failure stays`, async () => {
    quickSuite('abc');
    const first = run([], { ON_a: 'idle', ON_b: 'hang' }, { detached: true });
    await expect.poll(turns, { timeout: 90_000 }).toBe('ab');
    stop(first.child.pid);

    await first;
    const { status, output, run: resumed } = await run(['--resume']);
    expect([status, turns(), outcomesOf(resumed)], output).toEqual([
      1,
      'abbc',
      ['failed', 'passed', 'passed'],
    ]);
    expect([resumed.reruns, resumed.trials.map(({ reruns }) => reruns)]).toEqual([
      2,
      [undefined, 1, 1],
    ]);
  });
}

test('a wrong commit from before a kill stands', async () => {
  quickSuite('a');
  const first = run([], { ON_a: 'wrong hang' }, { detached: true });
  await expect.poll(turns, { timeout: 90_000 }).toBe('a');
  process.kill(-first.child.pid, 'SIGKILL');
  await first;
  expect([outcomesOf((await run(['--resume'])).run), turns()]).toEqual([['failed'], 'a']);
});

test('it refuses a changed agent, task set or selection, and names a damaged file', async () => {
  quickSuite('ab');
  expect((await run(['--task', 'own/desk/a'], { ON_a: 'provider' })).status).toBe(3);
  const SAME = { PRUEFSTAND_SUITE: '' };
  for (const [file, addition, flags, message] of [
    ['turns', '', ['--agent-version', '2'], 'version: null against "2"'],
    ['agent.mjs', '// edited', [], 'its command or its code has changed'],
    ['pruefstand/tasks/own/desk/a.mjs', '// edited', [], 'task set: the suite own'],
    ['turns', '', ['--seeds', '0-1'], 'seeds: 0 against 0, 1'],
    ['out/trials/own/desk/a/recovery-on.seed-0/trial.json', '}', [], 'trial.json cannot be read'],
  ]) {
    const before = readFileSync(workFolder(file));
    appendFileSync(workFolder(file), addition);
    expect(await run(['--resume', ...flags], SAME)).toMatchObject({
      status: 2,
      output: expect.stringContaining(message),
    });
    writeFileSync(workFolder(file), before);
  }
  const { status, output } = await run(['--resume'], SAME);
  expect([status, turns(), output]).toEqual([0, 'aa', expect.stringContaining('Reruns: 1')]);
});

test('after a full disk, what was stored stays and the rest is run', async () => {
  quickSuite('abc');
  const disk = workFolder('disk');
  mkdirSync(disk);
  const mount = (options) =>
    spawnSync('mount', ['-t', 'tmpfs', '-o', options, 'tmpfs', disk]).status;
  test.skip(mount('size=64k') !== 0, 'This user cannot mount a small disk.');
  try {
    // The agent's own writing fills the disk, in its second trial.
    const command =
      'node agent.mjs; [ $PRUEFSTAND_GOAL != "$FILL" ] || cat /dev/zero > disk/fill; true';
    const env = { PRUEFSTAND_OUT: 'disk/out', PRUEFSTAND_AGENT_COMMAND: command };
    const first = await run([], { ...env, FILL: 'b' });
    expect([first.status, first.output]).toEqual([3, expect.stringContaining('ENOSPC')]);
    mount('remount,size=32m');
    const { status, run: resumed } = await run(['--resume'], env);
    expect([status, outcomesOf(resumed), turns().match(/a/g)]).toEqual([
      0,
      ['passed', 'passed', 'passed'],
      ['a'],
    ]);
  } finally {
    spawnSync('umount', [disk]);
  }
});

test('rescore judges stored records by mended checks, with no browser, and leaves the run alone', async () => {
  quickSuite('ab');
  project({ 'pruefstand/tasks/own/desk/a.mjs': taskSource('a', "'mistaken'") });
  const { run: played } = await run();
  project({ 'pruefstand/tasks/own/desk/a.mjs': taskSource('a') });

  const rescore = (out) =>
    pruefstand(['rescore', 'out', '--out', out], {
      env: { PRUEFSTAND_OUT: out, PRUEFSTAND_BROWSER: 'none' },
    });
  const { status, output, run: rescored } = await rescore('again');
  expect([status, outcomesOf(played), outcomesOf(rescored)]).toEqual([
    0,
    ['failed', 'passed'],
    ['passed', 'passed'],
  ]);
  expect([rescored.rescoredFrom.id, output]).toEqual([
    played.id,
    expect.stringContaining('failed, now passed'),
  ]);
  expect((await pruefstand(['verify', 'out'])).status).toBe(0);

  const record = trialFile('own/desk/b', 'record.jsonl');
  const lines = readFileSync(record, 'utf8').split('\n');
  for (const [damaged, message] of [
    [lines.with(1, '{'), 'record.jsonl, line 2'],
    [lines.slice(0, 2), 'record.jsonl is missing or cut short'],
  ]) {
    writeFileSync(record, damaged.join('\n'));
    expect(await rescore('third')).toMatchObject({
      status: 2,
      output: expect.stringContaining(message),
    });
  }
});
