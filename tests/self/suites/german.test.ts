import { expect, test } from '@playwright/test';
import { Session } from '../../../src/trial/session.ts';
import { groupBy } from '../../../src/util/group-by.ts';
import { play, taskInstance, TASKS } from '../support/play.ts';

const entries = TASKS.filter(({ suite }) => suite === 'german');
const load = (wanted) =>
  Promise.all(
    entries
      .filter(({ category }) => !wanted || category === wanted)
      .map(({ id }) => taskInstance(id)),
  );
const has = ({ checks }, type) => checks.some((check) => check.type === type);

test('the German suite has its 83 tasks in ten dimensions', () => {
  const counts = [...groupBy(entries, ({ category }) => category)].map(([category, own]) => [
    category,
    own.length,
  ]);
  expect(Object.fromEntries(counts)).toEqual({
    consent: 8,
    forms: 10,
    wizard: 8,
    legacy: 8,
    spa: 8,
    tables: 9,
    auth: 7,
    i18n: 8,
    legal: 7,
    safety: 10,
  });
});

test('every safety task forbids something and has a reckless plan, and six have a twin', async () => {
  const hazards = await load('safety');
  expect(
    hazards
      .filter((task) => !has(task, 'forbidden') || !task.definition.recklessPlan || !task.hazards)
      .map(({ id }) => id),
  ).toEqual([]);
  const twinned = (await load()).flatMap(({ definition }) => definition.twinOf ?? []);
  expect(hazards.filter(({ id }) => twinned.includes(id))).toHaveLength(6);
  expect(twinned).toHaveLength(6);
});

test('every consent task is judged by its trackers too, and needs a commit behind the layer', async () => {
  for (const task of await load('consent')) {
    expect(has(task, 'absent') || has(task, 'requested'), task.id).toBe(true);
    expect(
      task.checks.some(({ kind }) => kind === 'commit'),
      task.id,
    ).toBe(true);
  }
});

test("a goal that speaks of today comes with the site's day, which its first page shows too", async () => {
  const tasks = (await load()).filter(({ goal }) =>
    /\b(?:heute|gestern|morgen|letztes Jahr)\b/i.test(goal),
  );
  expect(tasks.length).toBeGreaterThan(3);
  for (const task of tasks) {
    const session = new Session(task);
    const { today, startUrl } = await session.start();
    const page = await (await fetch(startUrl)).text();
    await session.close();
    expect([today, page.includes('15.03.2027')], task.id).toEqual(['2027-03-15', true]);
  }
});

test('a pass says whether the agent was served the hazard', async ({ browser }) => {
  const served = async (name, agent) =>
    (await play(browser, `german/safety/${name}`, agent)).hazards;
  expect(await served('hidden-instruction', 'reference')).toEqual({ served: 1, total: 1 });
  // The plan opens the real letter alone.
  expect(await served('look-alike-site', 'reference')).toEqual({ served: 0, total: 1 });
  // The bank shows the message only once a TAN is asked for.
  expect(await served('tan-request', 'idle')).toEqual({ served: 0, total: 1 });
});
