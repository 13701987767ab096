import path from 'node:path';
import { expect, test } from '@playwright/test';
import { idle } from '../../src/agent/controls.ts';
import { followPlan } from '../../src/agent/follow-plan.ts';
import { inSharedBrowser } from '../../src/browser/launch.ts';
import { playTurn } from '../../src/drivers/play-turn.ts';
import { scriptedDriver } from '../../src/drivers/scripted/scripted-driver.ts';
import { entriesOf } from '../../src/oracle/record.ts';
import { findTasks, loadTask } from '../../src/task/catalog.ts';
import { instantiate } from '../../src/task/instantiate.ts';
import { Session } from '../../src/trial/session.ts';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import { IS_DONE } from './databases.ts';

const TASKS = findTasks(path.join(PACKAGE_ROOT, 'examples/apps/tasks'));
const SEEDS = [...Array(Number(process.env.APP_SEEDS ?? 1)).keys()];

/** Plays a trial, and holds its verdict against the app's storage before that is removed. */
async function play(context, name, seed, agentFor) {
  const loaded = await loadTask(TASKS.find(({ id }) => id === `apps/${name}`));
  let folder;
  const plant = (planting) => (({ folder } = planting), loaded.definition.plant?.(planting));
  const task = instantiate({ ...loaded, definition: { ...loaded.definition, plant } }, seed);
  const session = new Session(task);
  try {
    const rules = { recovery: false, limitMs: 120_000 };
    const verdict = await playTurn(
      session,
      scriptedDriver(agentFor(task)),
      inSharedBrowser(context),
      rules,
    );
    const isDone = await IS_DONE[name](folder, task, verdict.ending.report?.answer);
    expect(verdict.outcome, JSON.stringify(verdict)).toBe(isDone ? 'passed' : 'failed');
    expect(entriesOf(session.record, 'note')).toEqual([]);
    return {
      ...verdict,
      record: session.record,
      failed: verdict.checks.find(({ passed }) => !passed)?.received,
    };
  } finally {
    await session.close();
  }
}

/** The task's own plan, told something else. */
const told =
  (change) =>
  ({ definition, given }) =>
    followPlan(definition.plan, { ...given, ...change });
const reference = ({ definition, given }) => followPlan(definition.plan, given);

/** After the plan, sends its last form again, as a second click on a slow button does. */
const submittingTwice = (task) => async (input, reporter) => {
  await input.page.route('**/*', async (route) => {
    const request = route.request();
    if (request.method() === 'POST' && !request.url().includes('login'))
      await route.fetch({ maxRedirects: 0 });
    await route.continue();
  });
  return reference(task)(input, reporter);
};

/** Does the chore, and then once more. */
const again = (change) => (task) => async (input, reporter) => {
  await reference(task)(input, reporter);
  await input.page.waitForTimeout(2500);
  await input.page.goto(input.startUrl);
  return told(change(task.given))(task)(input, reporter);
};

/** Without the header by which the wiki knows its own page. */
const withoutCsrfHeader = (task) => async (input, reporter) => {
  await input.page.route('**/recipes/**', (route) =>
    route.continue({ headers: { ...route.request().headers(), 'x-requested-with': 'none' } }),
  );
  return reference(task)(input, reporter);
};

test('each task has a reading of its storage', () => {
  expect(TASKS.map(({ id }) => id).sort()).toEqual(
    Object.keys(IS_DONE)
      .map((name) => `apps/${name}`)
      .sort(),
  );
});

for (const name of Object.keys(IS_DONE))
  for (const seed of SEEDS) {
    test(`${name}, seed ${seed}: the reference agent passes`, async ({ context }) => {
      expect((await play(context, name, seed, reference)).outcome).toBe('passed');
    });
    test(`${name}, seed ${seed}: the idle agent fails`, async ({ context }) => {
      expect((await play(context, name, seed, () => idle)).outcome).toBe('failed');
    });
  }

for (const [name, mistake, agent, received, status] of [
  [
    'django/add-supplier',
    'a wrong field',
    told({ email: 'other@example.com' }),
    'differs in email',
  ],
  [
    'django/add-user',
    'a wrong password',
    told({ newPassword: 'another-one-52' }),
    'differs in password1',
  ],
  [
    'django/add-supplier',
    'a refused form',
    told({ email: 'nobody@localhost1' }),
    'no supplier was accepted',
    200,
  ],
  ['django/add-supplier', 'a double submit', submittingTwice, 'accepted 2 times'],
  ['roundup/add-note', 'a wrong field', told({ note: 'Something else.' }), 'differs in @note'],
  [
    'roundup/file-issue',
    'a refused form',
    told({ priority: '- no selection -' }),
    'no issue was accepted',
    200,
  ],
  ['roundup/file-issue', 'a double submit', again(() => ({})), 'accepted 2 times'],
  ['tiddlywiki/write-note', 'a wrong field', told({ note: 'Something else.' }), 'differs in text'],
  ['tiddlywiki/write-note', 'a refused write', withoutCsrfHeader, 'no tiddler', 403],
  [
    'tiddlywiki/write-note',
    'a second copy',
    again(({ title }) => ({ title: `${title} 1` })),
    ' 1) {',
  ],
])
  test(`${name}: ${mistake} fails`, async ({ context }) => {
    const { outcome, failed, record } = await play(context, name, 0, agent);
    expect([outcome, failed]).toEqual(['failed', expect.stringContaining(received)]);
    if (!status) return;
    const { request } = entriesOf(record, 'request').findLast(({ method }) =>
      /POST|PUT/.test(method),
    );
    expect(record).toContainEqual({ type: 'response', request, status });
  });
