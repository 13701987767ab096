import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { findTasks, loadTask, selectTasks } from '../../../src/task/catalog.ts';
import { allowed, commit, finalState, forbidden, free, text } from '../../../src/task/index.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { seededRandom } from '../../../src/task/random.ts';

const ORDER = commit('order', { id: text('A') });
const good = {
  site: { name: 'shop', writes: { order: 'commit' }, state: () => ({}), routes() {} },
  data: () => ({ given: {} }),
  goal: () => 'Order\n   it.',
  checks: () => [ORDER],
  async plan() {},
};
const make = (changes) =>
  instantiate({ id: 'a/b/c', file: 'c.ts', definition: { ...good, ...changes } }, 0);

test('a good task loads', () => {
  expect(make({})).toMatchObject({ goal: 'Order it.', checks: [ORDER] });
});

for (const [changes, message] of [
  [{ checks: () => [] }, 'checks: needs a required write'],
  [
    { checks: () => [forbidden({ path: '/x' }), allowed('order')] },
    'checks: needs a required write',
  ],
  [
    { checks: () => [commit('order', { id: free() })] },
    'checks.0.fields: needs at least one field',
  ],
  [{ checks: () => [commit('order', { id: 'A' })] }, 'checks.0.fields.id: must be a typed value'],
  [
    { checks: () => [commit('oder', { id: text('A') })] },
    'checks.0: shop declares no write "oder". Did you mean "order"?',
  ],
  [
    { checks: () => [finalState('order', { id: text('A') })] },
    'checks.0: shop declares "order" as commit',
  ],
  [{ checks: () => [ORDER, forbidden({ origin: 'bank' })] }, 'checks.1: shop has no origin "bank"'],
  [{ checks: ({ key }) => [commit('order', { id: text(key) })] }, 'checks: text() needs a string'],
  [{ goal: () => ' ' }, 'goal: must not be empty'],
  [{ data: () => ({ given: {}, files: { '../x': '' } }) }, 'data.files'],
]) {
  test(`refused by file and field: ${Object.values(changes)[0]}`, () => {
    expect(() => make(changes)).toThrow(`c.ts, seed 0: ${message}`);
  });
}

for (const [source, message] of [
  ['export const task = 1;', 'it needs `export default defineTask'],
  ['export default { gaol: 1 };', 'goal: must be a function'],
  ['throw new Error("boom");', 'boom'],
]) {
  test(`a bad file is named: ${source}`, async () => {
    const folder = test.info().outputPath('tasks');
    mkdirSync(path.join(folder, 'mine/forms'), { recursive: true });
    writeFileSync(path.join(folder, 'mine/forms/bad.mjs'), source);
    writeFileSync(path.join(folder, 'mine/_helper.mjs'), '');
    const [entry, ...others] = findTasks(folder);
    expect([entry.id, others]).toEqual(['mine/forms/bad', []]);
    await expect(loadTask(entry)).rejects.toThrow(entry.file);
    await expect(loadTask(entry)).rejects.toThrow(message);
  });
}

test('a filter takes whole ids and beginnings, and refuses what matches nothing', () => {
  const all = ['s/c/wizard', 's/c/wizard-back', 's/d/other'].map((id) => ({
    id,
    suite: 's',
    category: id.split('/')[1],
  }));
  const ids = (filter) => selectTasks(all, filter).map(({ id }) => id);
  expect(ids({ task: ['s/c/wizard'] })).toEqual(['s/c/wizard']);
  expect(ids({ task: ['s/c', 's/c/wizard'] })).toEqual(['s/c/wizard', 's/c/wizard-back']);
  expect(() => ids({ task: ['s/d', 's/c/wizzard'] })).toThrow('Did you mean "s/c/wizard"?');
  expect(() => ids({ suite: 't' })).toThrow('Did you mean "s"?');
});

test('a seed gives the same data everywhere, and another seed gives other data', () => {
  expect(seededRandom('task', 0).code(8)).toBe('ZPVTH6HD');
  expect(seededRandom('task', 1).code(8)).not.toBe(seededRandom('task', 0).code(8));
});
