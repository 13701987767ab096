// Made-up agents whose true horizons are known. docs/ladder.md gives the figures that this prints.
import { expect, test } from '@playwright/test';
import { halfway } from '../../../src/results/horizon/curve.ts';
import { estimateHorizon } from '../../../src/results/horizon/estimate.ts';
import { nextLevel } from '../../../src/results/horizon/next-level.ts';
import { levelsUpTo } from '../../../src/task/levels.ts';
import { seededRandom } from '../../../src/task/random.ts';

const RUNS = 200;
const [GRID, ALL] = [levelsUpTo(8), levelsUpTo(12)];

/** Tasks differ in their midpoint and their steepness. `slips` is the share of any level's trials that fail by chance. */
const AGENTS = {
  even: { centre: 4.5, spread: 1, slips: 0 },
  uneven: { centre: 4.5, spread: 6, slips: 0 },
  weak: { centre: 2.2, spread: 3, slips: 0 },
  careless: { centre: 6, spread: 3, slips: 0.1 },
};

function world(name) {
  const random = seededRandom('horizon', name);
  const uniform = () => random.int(0, 999_999) / 1e6;
  const { centre, spread, slips } = AGENTS[name];
  const draw = () => {
    const [midpoint, width] = [
      centre + spread * (uniform() + uniform() - 1),
      0.2 + 1.3 * uniform(),
    ];
    return (level) => (1 - slips) / (1 + Math.exp((level - midpoint) / width));
  };
  const attempt = (rate, task, level, seed) => ({
    task,
    level,
    seed,
    outcome: uniform() < rate(level) ? 'passed' : 'failed',
  });
  return {
    draw,
    grid: (rate, task, seeds = 1, levels = GRID) =>
      levels.flatMap((level) => levelsUpTo(seeds).map((seed) => attempt(rate, task, level, seed))),
    climb: (rate, task, trials = 8, levels = ALL) =>
      levelsUpTo(trials).reduce(
        (done, seed) => [...done, attempt(rate, task, nextLevel(done, levels), seed)],
        [],
      ),
  };
}

const horizonOf = (rates) =>
  halfway((level) => rates.reduce((sum, rate) => sum + rate(level), 0) / rates.length, [-20, 30]);

function covers({ interval: [low, high] }, truth) {
  return truth >= (low ?? -Infinity) && truth <= (high ?? Infinity);
}

for (const name of Object.keys(AGENTS)) {
  test(`the intervals hold the horizon of the ${name} agent in at least 93% of runs`, () => {
    const { draw, ...designs } = world(name);
    const truth = horizonOf(Array.from({ length: 20_000 }, draw));
    for (const [design, play] of Object.entries(designs)) {
      const held = { suite: [], category: [], task: [] };
      for (let run = 0; run < RUNS; run += 1) {
        const rates = Array.from({ length: 12 }, draw);
        const tasks = rates.map((rate, task) => play(rate, task));
        held.suite.push(covers(estimateHorizon(tasks.flat()), truth));
        held.category.push(covers(estimateHorizon(tasks.slice(0, 4).flat()), truth));
        for (const at of [0, 1, 2])
          held.task.push(
            covers(estimateHorizon(tasks[at], { ofTask: true }), horizonOf([rates[at]])),
          );
      }
      const shares = Object.values(held).map((all) => all.filter(Boolean).length / all.length);
      console.log(
        name,
        design,
        Object.keys(held).join(),
        shares.map((share) => share.toFixed(3)).join(),
      );
      expect(Math.min(...shares), design).toBeGreaterThanOrEqual(0.93);
    }
  });
}

/** The root mean square error of a task's horizon, in levels, over all the agents. */
function errorOf(highest, play) {
  const errors = Object.keys(AGENTS).flatMap((name) => {
    const designs = world(name);
    return Array.from({ length: RUNS }, designs.draw).map((rate) => {
      const { level, beyond, tried } = estimateHorizon(play(designs, rate), { ofTask: true });
      const truth = Math.max(1, Math.min(highest, horizonOf([rate])));
      return (level ?? tried[beyond === 'above' ? 1 : 0]) - truth;
    });
  });
  return Math.hypot(...errors) / Math.sqrt(errors.length);
}

for (const [levels, climbed] of [
  [ALL, 12],
  [GRID, 12],
]) {
  const { length } = levels;
  test(`a climb of ${climbed} trials is as precise as two seeds at each of ${length} levels`, () => {
    const grid = errorOf(length, (designs, rate) => designs.grid(rate, 0, 2, levels));
    const climb = errorOf(length, (designs, rate) => designs.climb(rate, 0, climbed, levels));
    console.log({ length, grid, climb });
    expect(climb).toBeLessThanOrEqual(grid);
  });
}
