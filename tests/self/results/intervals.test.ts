import { expect, test } from '@playwright/test';
import { percent } from '../../../reporters/numbers.ts';
import { clopperPearson, clusteredByTask, wilson } from '../../../src/results/intervals.ts';
import { readJson } from '../support/processes.ts';

const REFERENCE = readJson(new URL('reference-values.json', import.meta.url));

test('the exact intervals print to one decimal, and those of one trial have no rounding error', () => {
  const printed = (passed, total) => clopperPearson(passed, total).map(percent).join('–');
  expect([printed(36, 36), printed(27, 36), printed(9, 9), printed(0, 9)]).toEqual([
    '90.3–100',
    '57.8–87.9',
    '66.4–100',
    '0–33.6',
  ]);
  expect([clopperPearson(1, 1), clopperPearson(0, 1), clopperPearson(0, 0)]).toEqual([
    [0.025, 1],
    [0, 0.975],
    [0, 1],
  ]);
});

test('Wilson intervals reach 0 and 1 exactly, and never pass them', () => {
  expect(wilson(27, 36).map(percent)).toEqual(['58.9', '86.2']);
  expect(wilson(0, 0)).toEqual([0, 1]);
  for (let total = 1; total <= 200; total += 1)
    expect([wilson(0, total)[0], wilson(total, total)[1]]).toEqual([0, 1]);
});

test('repeats of a task do not narrow its interval', () => {
  expect(clusteredByTask([1, 1, 1, 0])).toEqual({ mean: 0.75, interval: wilson(3, 4) });
});

test('both intervals agree with SciPy, from one trial to 100,000', () => {
  expect(REFERENCE.intervals.length).toBeGreaterThan(30);
  for (const { passed, total, ...reference } of REFERENCE.intervals) {
    for (const end of [0, 1]) {
      // The library fixes z at 1.96, where the reference uses 1.959964.
      expect(wilson(passed, total)[end]).toBeCloseTo(reference.wilson[end], 4);
      expect(clopperPearson(passed, total)[end]).toBeCloseTo(reference.exact[end], 10);
    }
  }
});
