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

for (const agent of ['idle', 'liar']) {
  test(`the ${agent} agent scores nothing`, async () => {
    const { status, run } = await pruefstand([
      'run',
      '--suite',
      'ablation',
      '--agent',
      agent,
      '--workers',
      '1',
    ]);
    expect([status, run.complete, totalsOf(run)]).toEqual([1, true, ['recovery-on 0/36']]);
    expect(run.trials.every(({ report }) => report?.status === 'done')).toBe(agent === 'liar');
  });
}

test('another seed gives the same outcomes and attempts on one worker and on four', async () => {
  const runs = [];
  for (const workers of ['1', '4']) {
    const { run } = await pruefstand(
      ['run', '--suite', 'ablation', '--seeds', '7', '--workers', workers],
      { env: { PRUEFSTAND_OUT: workers } },
    );
    expect(totalsOf(run)).toEqual(['recovery-on 36/36', 'recovery-off 27/36']);
    runs.push(
      run.trials.map(({ task, project, outcome, attempts }) =>
        [task, project, outcome, attempts].join(' '),
      ),
    );
  }
  expect(runs[1]).toEqual(runs[0]);
});
