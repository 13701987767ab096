import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { percent } from '../../../reporters/numbers.ts';
import { clopperPearson, clusteredByTask, wilson } from '../../../src/results/intervals.ts';

test('the exact intervals are those of the published evaluation', () => {
  const printed = (passed, total) => clopperPearson(passed, total).map(percent).join('–');
  expect([printed(36, 36), printed(27, 36), printed(9, 9), printed(0, 9)]).toEqual([
    '90.3–100',
    '57.8–87.9',
    '66.4–100',
    '0–33.6',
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

test('both intervals agree with the 95% rows computed by statsmodels', () => {
  const folder = process.env.REFERENCE_DATA;
  test.skip(!folder, 'REFERENCE_DATA names no folder with statistics.json');
  const { intervals } = JSON.parse(readFileSync(path.join(folder, 'statistics.json'), 'utf8'));
  const rows = intervals.filter(({ level }) => level === 0.95);
  expect(rows.length).toBeGreaterThan(30);
  for (const { passed, total, ...reference } of rows) {
    for (const end of [0, 1]) {
      // The library fixes z at 1.96, where the reference uses 1.959964.
      expect(wilson(passed, total)[end]).toBeCloseTo(reference.wilson[end], 4);
      expect(clopperPearson(passed, total)[end]).toBeCloseTo(reference.exact[end], 8);
    }
  }
});
