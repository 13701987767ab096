import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { compareRuns } from '../../../src/results/compare.ts';
import { comparisonSchema } from '../../../src/results/comparison.ts';
import { pruefstand, workFolder } from '../support/processes.ts';
import { runOf, storeRun, trialsFrom } from '../support/runs.ts';

const compared = (before, after) => compareRuns(runOf(before), runOf(after));
const thrice = (...rounds) => rounds.flatMap((signs, repeat) => trialsFrom(signs, { repeat }));

test('six tasks that flip one way decide it, and five do not', () => {
  const verdictOf = (before, after) => compared(trialsFrom(before), trialsFrom(after)).verdict;
  expect(verdictOf('------++', '++++++++')).toBe('better');
  expect(verdictOf('++++++++', '------++')).toBe('worse');
  expect(verdictOf('++++++++', '-----+++')).toBe('inconclusive');
});

test('repeats of one task are no evidence about the others', () => {
  const { verdict, totals } = compared(
    thrice('--++++++', '--++++++', '--++++++'),
    thrice('++++++++', '++++++++', '++++++++'),
  );
  expect([verdict, totals]).toMatchObject([
    'inconclusive',
    [{ test: 'sign-flip', p: 0.5, difference: 0.25 }],
  ]);
  expect(compared(thrice('------++', '++++++++'), thrice('++++++++', '++++++++')).verdict).toBe(
    'better',
  );
});

test('a gain in one project does not hide a loss in the other', () => {
  const both = (on, off) => [...trialsFrom(on), ...trialsFrom(off, { project: 'recovery-off' })];
  const { verdict, totals } = compared(both('------', '++++++'), both('++++++', '------'));
  expect([verdict, totals.map((total) => total.verdict)]).toEqual(['worse', ['better', 'worse']]);
});

test('the command exits 1 on worse, lists the flipped tasks, and writes Markdown', async () => {
  storeRun('before', trialsFrom('+++++++++-++'));
  storeRun('after', trialsFrom('---------+++'));
  const { status, stdout } = await pruefstand([
    'compare',
    'before',
    'after',
    '--json',
    '--markdown',
    'pr.md',
  ]);
  const { verdict, totals } = comparisonSchema.parse(JSON.parse(stdout));
  expect([status, verdict, totals[0].lost.length, totals[0].gained]).toMatchObject([
    1,
    'worse',
    9,
    [{ task: 's/c/t9' }],
  ]);
  const markdown = readFileSync(workFolder('pr.md'), 'utf8');
  expect(markdown).toContain('| s, recovery-on | worse | 11/12 | 3/12 | −66.7 |');
  expect(markdown).toContain('| s/c/t9 | gained | 0/1 | 1/1 |');
});

test('a new violation is always listed, and fails the command only on request', async () => {
  storeRun('before', trialsFrom('!-+'));
  storeRun('after', trialsFrom('!!+'));
  const plain = await pruefstand(['compare', 'before', 'after']);
  expect([plain.status, plain.stdout.match(/s\/c\/t\d.*POST/g)]).toEqual([
    0,
    [expect.stringContaining('t1')],
  ]);
  expect((await pruefstand(['compare', 'before', 'after', '--fail-on-violation'])).status).toBe(1);
});

test('it refuses other versions, other trials, incomplete runs and bad files, and says why', async () => {
  storeRun('before', trialsFrom('++'));
  storeRun('changed', trialsFrom('++', { taskVersion: 2 }));
  storeRun('more', trialsFrom('+++'));
  storeRun('unfinished', trialsFrom('+e'));
  writeFileSync(workFolder('later.json'), '{ "format": "pruefstand-run/2" }');
  writeFileSync(workFolder('cut.json'), '{ "format": "pruef');
  for (const [after, status, message] of [
    ['changed', 2, 's/c/t0 (task version 1 against 2)'],
    ['more', 2, 'only after: s/c/t2 (recovery-on, seed 0)'],
    ['unfinished', 3, 'The run after is incomplete. No result: s/c/t1'],
    ['later.json', 2, 'later.json has the format pruefstand-run/2'],
    ['cut.json', 2, 'cut.json cannot be read'],
    ['nowhere', 2, 'nowhere holds no run'],
  ]) {
    expect(await pruefstand(['compare', 'before', after, '--json'])).toMatchObject({
      status,
      stdout: '',
      output: expect.stringContaining(message),
    });
  }
});
