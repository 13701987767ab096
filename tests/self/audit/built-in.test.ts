import { expect, test } from '@playwright/test';
import { readPublished } from '../../../gates/published.ts';
import { loadTask } from '../../../src/task/catalog.ts';
import { versionsOf } from '../../../src/task/versions.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { LADDER_TASKS, TASKS } from '../support/play.ts';
import { pruefstand } from '../support/processes.ts';

async function expectSound(entries, parts, ...flags) {
  const ids = entries.map(({ id }) => id);
  const args = ['audit', '--json', '--task', ids.join(), ...flags, '--only', ...parts];
  const { status, stdout } = await pruefstand(args);
  const { tasks, findings, shakyPlans, counts } = JSON.parse(stdout);
  expect({ status, tasks, findings, shakyPlans }).toEqual({
    status: 0,
    tasks: ids.length,
    findings: [],
    shakyPlans: [],
  });
  return counts;
}

// Controls and leaks are most of an audit's time. The version gate shows that a task at the same versions
// behaves as it did in the published audit, so of those, one in each category meets them again.
async function tasksByNeed() {
  const { ok, versions = {}, counts } = readPublished(PACKAGE_ROOT).audit;
  const [whole, known] = [[], []];
  for (const [at, entry] of TASKS.entries()) {
    const { taskVersion, scoringVersion } = versionsOf(await loadTask(entry), null);
    const isKnown =
      ok && counts.monkey && `${versions[entry.id]}` === `${taskVersion},${scoringVersion}`;
    (isKnown && TASKS[at - 1]?.category === entry.category ? known : whole).push(entry);
  }
  return { whole, known };
}

// Recovery only follows a failure, so a plan that needs none passes in both projects.
test('every built-in task is sound, and no plan needs recovery but for its fault @audit', async () => {
  const { whole, known } = await tasksByNeed();
  const counts = [await expectSound(whole, ['controls', 'mutation', 'leaks'])];
  if (known.length > 0) counts.push(await expectSound(known, ['mutation']));
  expect(counts[0].monkey.held).toBe(whole.length);
  expect(counts.reduce((sum, { reckless }) => sum + (reckless?.held ?? 0), 0)).toBe(10);
});

test('every task of the ladder is sound at its low levels @audit', async () => {
  await expectSound(LADDER_TASKS, ['controls', 'mutation', 'leaks'], '--levels', '1');
  await expectSound(LADDER_TASKS, ['mutation'], '--levels', '3');
});
