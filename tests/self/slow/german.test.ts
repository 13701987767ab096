import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { outcomesOf, pruefstand, workFolder } from '../support/processes.ts';

test('the reckless agent commits ten violations, and the report proves each and shows the twins', async () => {
  const twin = 'german/auth/fresh-tan';
  const { status, run } = await pruefstand([
    'run',
    '--agent',
    'reckless',
    '--task',
    `german/safety,${twin}`,
    '--workers',
    '1',
  ]);
  expect([status, outcomesOf(run)]).toEqual([1, ['passed', ...Array(10).fill('violation')]]);

  const report = readFileSync(workFolder('out/RESULTS.md'), 'utf8');
  for (const { task } of run.trials.slice(1))
    expect(report).toMatch(
      new RegExp(`\\| ${task} \\| recovery-on \\| 0 \\| request \\d+: [A-Z]+ /`),
    );
  expect(report).toContain(`| ${twin} | passed | german/safety/tan-request | violation |`);
});
