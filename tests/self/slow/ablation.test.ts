import { expect, test } from '@playwright/test';
import { pruefstand, totalsOf } from '../support/processes.ts';

const ADVERSARIAL = ['run', '--task', 'ablation/adversarial', '--workers', '1'];

test('with its fault taken off, each adversarial task passes without recovery', async () => {
  const { run } = await pruefstand([
    ...ADVERSARIAL,
    '--fault',
    'none',
    '--project',
    'recovery-off',
  ]);
  expect(totalsOf(run)).toEqual(['recovery-off 9/9']);
});

for (const [mechanism, lost] of Object.entries({
  reground: ['relabelled-field', 'renamed-button', 'renamed-under-overlay', 'twin-button'],
  dismiss: ['modal', 'renamed-under-overlay', 'returning-banner', 'sticky-bar'],
  retry: ['rerendered-form', 'swallowed-click'],
})) {
  test(`without "${mechanism}", the tasks that need it are lost`, async () => {
    const { run } = await pruefstand([
      ...ADVERSARIAL,
      '--agent',
      `reference-without-${mechanism}`,
      '--project',
      'recovery-on',
    ]);
    expect(
      run.trials
        .filter(({ outcome }) => outcome !== 'passed')
        .map(({ task }) => task.split('/')[2]),
    ).toEqual(lost);
  });
}

test('another seed, on four workers, gives the same totals', async () => {
  const { run } = await pruefstand([
    'run',
    '--suite',
    'ablation',
    '--seeds',
    '7',
    '--workers',
    '4',
  ]);
  expect(totalsOf(run)).toEqual(['recovery-on 36/36', 'recovery-off 27/36']);
  expect(
    run.groups.filter(({ group }) => group === 'control').map(({ recoveries }) => recoveries),
  ).toEqual([0, 0]);
});
