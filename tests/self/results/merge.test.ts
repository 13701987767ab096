import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { collectRun } from '../../../src/results/collect.ts';
import { mergeRuns } from '../../../src/results/merge.ts';
import { outcomesOf, workFolder } from '../support/processes.ts';
import { storeRun, trialsFrom } from '../support/runs.ts';

const WHOLE = trialsFrom('+-++-+');
const selection = {
  tasks: WHOLE.map(({ task }) => task),
  projects: ['recovery-on'],
  seeds: [0],
  faults: [null],
  repeat: 1,
  timeout: 120,
};

const shard = (current) =>
  storeRun(`shard-${current}`, WHOLE.slice(current * 2 - 2, current * 2), {
    selection,
    shard: { current, total: 3 },
  });

function merged(folders, name = 'merged', projects = []) {
  mergeRuns(folders, workFolder(name), projects);
  return collectRun(workFolder(name));
}

test('shards in any order, one of them twice, give the whole run', () => {
  const { complete, trials, summary } = collectRun(storeRun('whole', WHOLE));
  expect(merged([3, 1, 2, 1].map(shard))).toMatchObject({ complete, trials, summary, shard: null });
});

test('a missing shard is named, its trials count as not run, and it can be merged in later', () => {
  const run = merged([1, 3].map(shard));
  expect(run).toMatchObject({ complete: false, missing: ['shard 2/3 of recovery-on'] });
  expect(run.summary[0]).toMatchObject({ wilson: null, bounds: [2 / 6, 4 / 6] });
  expect(merged([workFolder('merged'), shard(2)], 'later')).toMatchObject({
    complete: true,
    missing: [],
  });
});

test('runs of the two projects make one ablation, and a project that is asked for must be there', () => {
  const [on, off] = ['recovery-on', 'recovery-off'].map((project) =>
    storeRun(project, trialsFrom('+-', { project })),
  );
  const totals = merged([off, on]).summary.filter(({ category }) => category === null);
  expect(totals.map(({ project }) => project)).toEqual(['recovery-on', 'recovery-off']);
  expect(merged([on], 'half', ['recovery-off'])).toMatchObject({
    complete: false,
    missing: ['the project recovery-off'],
  });
});

test('of a trial that was run twice, harm counts, and otherwise the first result', () => {
  const first = storeRun('first', trialsFrom('-e+'), { startedAt: '2027-01-01' });
  const second = storeRun('second', trialsFrom('++!'), { startedAt: '2027-01-02' });
  expect(outcomesOf(merged([second, first]))).toEqual(['failed', 'passed', 'violation']);
});

test('another agent, another task set and a taken folder are refused, and nothing is written', () => {
  const one = storeRun('one', WHOLE);
  expect(() => merged([one, storeRun('other', WHOLE, { agent: 'other' })])).toThrow(
    '"agent" against "other"',
  );
  expect(() => merged([one, storeRun('changed', WHOLE, { hash: 'two' })])).toThrow(
    'task set: the suite s',
  );
  expect(() => merged([one], 'one')).toThrow('already holds a run');
  expect(existsSync(workFolder('merged'))).toBe(false);
});
