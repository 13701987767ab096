import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { optionsInVariables, resolveOptions } from '../../../src/run/options.ts';
import { trialFile } from '../support/agents.ts';
import { outcomesOf, pruefstand, readJson, workFolder } from '../support/processes.ts';

const SIGN_IN = ['--task', 'ablation/forms/sign-in'];

test('a failure exits 1 until a baseline lists it, and a run is never overwritten @slow', async () => {
  const idle = ['run', ...SIGN_IN, '--agent', 'idle'];
  const first = await pruefstand(idle);
  expect([first.status, outcomesOf(first.run)]).toEqual([1, ['failed']]);

  const stored = readFileSync(workFolder('out/results.json'), 'utf8');
  const second = await pruefstand(idle);
  expect([second.status, second.output]).toEqual([
    2,
    expect.stringContaining('already holds a run'),
  ]);
  expect(readFileSync(workFolder('out/results.json'), 'utf8')).toBe(stored);

  expect((await pruefstand([...idle, '--out', 'b', '--update-baseline'])).status).toBe(0);
  expect(readJson(workFolder('baselines/idle.json')).failures).toMatchObject([
    { task: SIGN_IN[1], outcome: 'failed' },
  ]);
  expect((await pruefstand([...idle, '--out', 'c', '--seeds', '0,1'])).status).toBe(1);
});

test('a browser that does not start is an error, and the run exits 3', async () => {
  writeFileSync(workFolder('broken'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
  const { status, run, output } = await pruefstand([
    'run',
    ...SIGN_IN,
    '--project',
    'recovery-on',
    '--browser',
    workFolder('broken'),
    '--update-baseline',
  ]);
  expect([status, outcomesOf(run)]).toEqual([3, ['error']]);
  expect(output).toContain('The baseline was not updated');
});

test('an agent that runs out of time is a timeout', async () => {
  const { status, run } = await pruefstand([
    'run',
    ...SIGN_IN,
    '--project',
    'recovery-on',
    '--timeout',
    '0.01',
  ]);
  expect([status, outcomesOf(run)]).toEqual([1, ['timeout']]);
});

test('an interrupted run keeps its trials, and exits 3 @slow', async () => {
  const running = pruefstand(['run', '--task', 'ablation/forms', '--workers', '1']);
  await expect.poll(() => running.seen.output, { timeout: 60_000 }).toContain('passed');
  // In the midst of the second trial, whose agent then loses its page.
  const record = trialFile('ablation/forms/contact', 'record.jsonl');
  const hasBegun = () => existsSync(record) && readFileSync(record, 'utf8').includes('/support');
  await expect.poll(hasBegun, { timeout: 60_000, intervals: [10] }).toBe(true);
  running.child.kill('SIGTERM');
  const { status, run } = await running;
  expect(status).toBe(3);
  expect(outcomesOf(run)).toEqual(expect.arrayContaining(['passed', 'not-run']));
  expect(outcomesOf(run).filter((outcome) => ['failed', 'crashed'].includes(outcome))).toEqual([]);
});

for (const [args, message] of [
  [['run', '--task', 'ablation/forms/signin'], 'Did you mean "ablation/forms/sign-in"?'],
  [['run', '--task', 'forms/sign-in'], 'Did you mean "ablation/forms/sign-in"?'],
  [['run', '--suite', 'german', '--task', 'ablation/forms'], 'It is in the suite "ablation"'],
  [['run', '--task', ''], '--task needs a value'],
  [['run', '--suite', 'ablaton'], 'Did you mean "ablation"?'],
  [['run', '--suite', 'my-suite'], 'These are known: ablation, german, ladder.'],
  [['run', '--agent', 'refrence'], 'Did you mean "reference"?'],
  [['run', '--seed', '1'], 'Did you mean --seeds?'],
  [['run', '--baseline', 'missing.json'], 'missing.json cannot be read'],
  [['run', '--browser', '/no/such/browser'], 'no executable file'],
  [['report', 'nowhere'], 'holds no run: there is no such folder'],
]) {
  test(`exit 2 before any trial: ${args.join(' ')}`, async () => {
    const { status, output } = await pruefstand(args);
    expect([status, output]).toEqual([2, expect.stringContaining(message)]);
    expect(existsSync(workFolder('out'))).toBe(false);
  });
}

test('options come from the config and from variables, which win', () => {
  const options = resolveOptions(
    { seeds: [1], repeat: 2 },
    optionsInVariables({
      PRUEFSTAND_SEEDS: '0,7,10-12,7',
      PRUEFSTAND_UPDATE_BASELINE: '0',
      PRUEFSTAND_REPEAT: '',
    }),
  );
  expect(options).toMatchObject({ seeds: [0, 7, 10, 11, 12], repeat: 2, updateBaseline: false });
  for (const bad of [
    { seeds: '3-1' },
    { seeds: '1.5' },
    { seeds: [] },
    { seeds: '0-99999999999' },
    { repeat: 0 },
    { shard: '3/2' },
    { timeout: 'soon' },
    { project: 'on' },
  ]) {
    expect(() => resolveOptions(bad, {})).toThrow(`--${Object.keys(bad)[0]} `);
  }
  expect(() => resolveOptions({ seed: 1 }, {})).toThrow('Did you mean "seeds"?');
});
