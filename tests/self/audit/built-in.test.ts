import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { pruefstand, workFolder } from '../support/processes.ts';

// Recovery only follows a failure, so a plan that needs none passes in both projects.
test('every built-in task is sound, and no plan needs recovery but for its fault @audit', async () => {
  const { status, stdout } = await pruefstand(['audit', '--json']);
  writeFileSync(workFolder('audit.json'), stdout);
  const { tasks, findings, shakyPlans, counts } = JSON.parse(stdout);
  expect({ status, tasks, findings, shakyPlans }).toEqual({
    status: 0,
    tasks: 119,
    findings: [],
    shakyPlans: [],
  });
  expect([counts.monkey, counts.reckless]).toEqual([
    { held: 119, tried: 119 },
    { held: 10, tried: 10 },
  ]);
});
