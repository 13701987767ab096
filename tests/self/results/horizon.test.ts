import { expect, test } from '@playwright/test';
import { comparisonBlocks } from '../../../reporters/comparison.ts';
import { terminalTextOf } from '../../../reporters/terminal.ts';
import { compareRuns } from '../../../src/results/compare.ts';
import { comparisonSchema } from '../../../src/results/comparison.ts';
import { nextLevel } from '../../../src/results/horizon/next-level.ts';
import { levelsUpTo } from '../../../src/task/levels.ts';
import { renderMarkdown, runOf, trial } from '../support/runs.ts';

const TASKS = [...'abcdef'].map((name, at) => `s/${at < 2 ? 'see' : 'act'}/${name}`);

const grid = (outcomeAt, levels = levelsUpTo(8)) =>
  TASKS.flatMap((task) => levels.map((level) => trial(task, outcomeAt(level, task), { level })));
const upTo = (highest) => (level) => (level <= highest ? 'passed' : 'failed');

function climb(highest) {
  return TASKS.flatMap((task) =>
    levelsUpTo(8).reduce((trials, seed) => {
      const level = nextLevel(trials, levelsUpTo(12));
      const rest = { level, seed, climb: true, goal: `Do ${level}.` };
      return [...trials, trial(task, upTo(highest)(level), rest)];
    }, []),
  );
}

test('the horizon lies between the last pass and the first failure, for the suite, each category and each task', () => {
  const { horizon } = runOf(grid((level, task) => upTo(task.includes('see') ? 2 : 5)(level)));
  const row = (wanted) =>
    horizon.find((one) => (one.task ?? one.without ?? one.category) === wanted);
  expect(horizon).toHaveLength(10);
  expect(row('s/see/a').level).toBeCloseTo(2.5, 0);
  expect(row('act').level).toBeCloseTo(5.5, 0);
  expect(horizon[1]).toMatchObject({ without: 'see', level: row('act').level, tasks: 4 });
  expect(horizon[0].level).toBeGreaterThan(4);
  expect(horizon[0].level).toBeLessThan(row('act').level);
});

test('nothing is extrapolated', () => {
  for (const [outcome, levels, text] of [
    ['passed', levelsUpTo(8), 'above 8'],
    ['failed', levelsUpTo(8), 'below 1'],
    ['passed', [3], 'above 3'],
    ['timeout', [2, 5], 'below 2'],
  ]) {
    for (const row of runOf(grid(() => outcome, levels)).horizon) {
      expect(row).toMatchObject({ text, level: null });
      expect(row.interval[outcome === 'passed' ? 1 : 0]).toBeNull();
    }
  }
});

test("more trials of the same tasks do not make a suite's interval vanish, and repeats count once", () => {
  const outcomeAt = (level, task) => upTo(TASKS.indexOf(task) + 1)(level);
  const times = (part) =>
    levelsUpTo(20).flatMap((at) => grid(outcomeAt).map((one) => ({ ...one, [part]: at })));
  const [low, high] = runOf(times('seed')).horizon[0].interval;
  expect(high - low).toBeGreaterThan(3);
  const intervals = (trials) => runOf(trials).horizon.map(({ interval }) => interval);
  expect(intervals(times('repeat'))).toEqual(intervals(grid(outcomeAt)));
});

test('mistakes are counted apart from timeouts, and an incomplete run has no horizon', () => {
  const outcomes = ['passed', 'failed', 'violation', 'timeout', 'crashed'];
  const run = runOf(grid((level) => outcomes[level - 1], levelsUpTo(5)));
  expect(run.horizon[0]).toMatchObject({ passed: 6, mistakes: 12, timeouts: 6, crashes: 6 });
  const cut = runOf(grid((level) => (level === 3 ? 'error' : 'passed')));
  expect(cut.horizon).toBeUndefined();
  expect(renderMarkdown(cut)).toContain('An incomplete run has no horizon.');
});

test('a climb begins low, reaches either end, and keeps to the levels that it is given', () => {
  const levels = (trials) => trials.slice(0, 8).map(({ level }) => level);
  expect(levels(climb(0)).slice(0, 2)).toEqual([3, 1]);
  expect(levels(climb(99)).slice(0, 4)).toEqual([3, 6, 9, 12]);
  expect(new Set(levels(climb(4)).slice(-4))).toEqual(new Set([4, 5]));
  expect(nextLevel([{ level: 4, seed: 0, outcome: 'passed' }], [2, 4, 7])).toBe(7);
});

test('compare sets the horizons of two grids or two climbs side by side', () => {
  const grids = compareRuns(runOf(grid(upTo(5))), runOf(grid(upTo(3))));
  expect(grids).toMatchObject({ verdict: 'worse', horizon: [{ verdict: 'worse', p: 2 / 64 }] });
  expect(grids.horizon[0].difference).toBeCloseTo(-2, 0);

  const climbs = comparisonSchema.parse(compareRuns(runOf(climb(2)), runOf(climb(99))));
  expect(climbs).toMatchObject({ verdict: 'better', totals: [], unpaired: [] });
  expect(terminalTextOf(comparisonBlocks(climbs))).toMatch(/s\/see\/a +2\.\d +above 12/);
  expect(compareRuns(runOf(climb(4)), runOf(climb(4))).verdict).toBe('inconclusive');
  expect(() => compareRuns(runOf(grid(upTo(3))), runOf(grid(upTo(3), [1, 2])))).toThrow('level 3');
});
