import { expect, test } from '@playwright/test';
import { clusteredByTask } from '../../../src/results/intervals.ts';
import {
  detectableByMcnemar,
  detectableByTask,
  differenceInterval,
  mcnemar,
  signFlip,
} from '../../../src/results/paired.ts';
import { seededRandom } from '../../../src/task/random.ts';
import { readJson } from '../support/processes.ts';

const REFERENCE = readJson(new URL('reference-values.json', import.meta.url));

const times = (count, make) => Array.from({ length: count }, make);
const flips = (gained, lost) => [...times(gained, () => 1), ...times(lost, () => -1)];
const share = (flags) => flags.filter(Boolean).length / flags.length;

function coin(...name) {
  const random = seededRandom(...name);
  return (chance) => random.int(0, 999_999) < chance * 1e6;
}

test('both tests agree with the reference values, however small the p', () => {
  expect(Math.min(REFERENCE.mcnemar.length, REFERENCE.signFlip.length)).toBeGreaterThan(5);
  for (const { gained, lost, p } of REFERENCE.mcnemar) {
    expect(mcnemar(gained, lost) / p).toBeCloseTo(1, 7);
    if (gained + lost <= 5000) expect(signFlip(flips(gained, lost)) / p).toBeCloseTo(1, 10);
  }
  for (const { changes, p } of REFERENCE.signFlip) expect(signFlip(changes) / p).toBeCloseTo(1, 10);
});

test('the detectable change agrees with SciPy, from five tasks to 100,000', () => {
  expect(REFERENCE.detectable.length).toBeGreaterThan(10);
  for (const { tasks, against, change } of REFERENCE.detectable)
    expect(detectableByMcnemar(tasks, against + 1, against), `${tasks} tasks`).toBe(change);
});

test('the sign-flip test counts the assignments of signs that are as far out', () => {
  // Of the 16 sums of ±3 ±2 ±2 ±1, those of size 6 or more are ±8 and ±6.
  expect(signFlip([3, 2, 2, -1, 0])).toBe(4 / 16);
  expect([signFlip([]), signFlip([2, -2]), signFlip(flips(6, 0)), mcnemar(0, 6)]).toEqual([
    1,
    1,
    1 / 32,
    expect.closeTo(1 / 32, 9),
  ]);
});

test("the interval of a difference is Bonett and Price's, and has a width when nothing changed", () => {
  // 9 gained of 36: 9/38 ± 1.96 √((11/38 − (9/38)²) / 38).
  expect(differenceInterval([...flips(9, 0), ...times(27, () => 0)])).toEqual([
    expect.closeTo(0.0832, 4),
    expect.closeTo(0.3904, 4),
  ]);
  expect(differenceInterval(times(36, () => 0))[1]).toBeGreaterThan(0.07);
});

test('a change of the detectable size is found in four of five simulated runs', () => {
  for (const [tasks, against] of [
    [36, 0],
    [83, 4],
  ]) {
    const toss = coin(tasks);
    const [change, noise] = [detectableByMcnemar(tasks, against + 1, against), against / tasks];
    const found = times(3000, () => {
      const flipped = times(tasks, () => toss(change + 2 * noise)).filter(Boolean).length;
      const lost = times(flipped, () => toss(noise / (change + 2 * noise))).filter(Boolean).length;
      return flipped > 2 * lost && signFlip(flips(flipped - lost, lost)) < 0.05;
    });
    expect(Math.abs(share(found) - 0.81)).toBeLessThan(0.03);
  }
  expect([detectableByMcnemar(5, 5, 0), detectableByTask(times(5, () => 0.2))]).toEqual([
    null,
    null,
  ]);
});

test("a suite's interval covers the true rate at least 93% of the time, over the stated grid", () => {
  const covered = {};
  for (const tasks of [36, 83])
    for (const rate of [0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98])
      for (const repeats of [2, 3, 5, 10])
        // The share of tasks that an agent always or never passes. At 1, repeats add nothing.
        for (const settled of [0, 0.5, 1]) {
          const cell = JSON.stringify({ tasks, rate, repeats, settled });
          const toss = coin(cell);
          const taskRate = () =>
            toss(settled) ? Number(toss(rate)) : share(times(repeats, () => toss(rate)));
          covered[cell] = share(
            times(settled === 1 ? 4000 : 400, () => {
              const [low, high] = clusteredByTask(times(tasks, taskRate)).interval;
              return low <= rate && rate <= high;
            }),
          );
        }
  expect(Object.entries(covered).filter(([, coverage]) => coverage < 0.93)).toEqual([]);
});
