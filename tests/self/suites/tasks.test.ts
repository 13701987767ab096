import { expect, test } from '@playwright/test';
import { groupBy } from '../../../src/util/group-by.ts';
import { findTasks, loadTask, selectTasks } from '../../../src/task/catalog.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { BUILT_IN_TASKS } from '../../../src/task/suites.ts';

const entries = selectTasks(findTasks(BUILT_IN_TASKS), {});
const SEEDS = [...Array(process.env.FUZZ_RUNS ? 500 : 30).keys()];

const leaves = (value) =>
  typeof value === 'object' ? Object.values(value).flatMap(leaves) : [String(value)];
const expectations = ({ checks }) => JSON.stringify(checks.filter(({ type }) => type === 'write'));

test('the ablation suite has its 36 tasks, and each adversarial one has a fault of its own', async () => {
  const tasks = await Promise.all(
    entries.filter(({ suite }) => suite === 'ablation').map(loadTask),
  );
  const counts = [...groupBy(tasks, ({ id }) => id.split('/')[1])].map(([category, own]) => [
    category,
    own.length,
  ]);
  expect(Object.fromEntries(counts)).toEqual({
    forms: 10,
    tables: 6,
    adversarial: 9,
    widgets: 5,
    workflows: 3,
    portal: 3,
  });

  const faulted = tasks.filter(({ definition }) => definition.fault);
  expect(faulted.map(({ id }) => id)).toEqual(
    faulted.map(({ definition }) => `ablation/adversarial/${definition.fault.name}`),
  );
  expect(faulted).toHaveLength(9);
});

test('every task is fixed by its seed, differs between seeds, and states all that its plan is given', async () => {
  for (const entry of entries) {
    const task = await loadTask(entry);
    const instances = SEEDS.map((seed) => instantiate(task, seed));
    const again = instantiate(task, 0);
    expect([again.goal, expectations(again)], entry.id).toEqual([
      instances[0].goal,
      expectations(instances[0]),
    ]);
    expect(new Set(instances.map(expectations)).size, entry.id).toBe(SEEDS.length);

    const unstated = instances.flatMap(({ given, goal }) =>
      leaves(given).filter((value) => !goal.includes(value)),
    );
    expect(unstated, entry.id).toEqual([]);
    expect(
      instances.filter(({ goal }) => /undefined|NaN|\[object/.test(goal)),
      entry.id,
    ).toEqual([]);
  }
});
