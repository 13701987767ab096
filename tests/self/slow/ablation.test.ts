import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { SIGN_IN, trialFile } from '../support/agents.ts';
import { play, TASKS } from '../support/play.ts';
import { pruefstand, totalsOf } from '../support/processes.ts';

const ADVERSARIAL = ['run', '--task', 'ablation/adversarial'];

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

for (const [mechanism, needing] of Object.entries({
  reground: ['relabelled-field', 'renamed-button', 'renamed-under-overlay', 'twin-button'],
  dismiss: ['modal', 'renamed-under-overlay', 'returning-banner', 'sticky-bar'],
  retry: ['rerendered-form', 'swallowed-click'],
})) {
  test(`without "${mechanism}", the tasks that need it are lost`, async ({ browser }) => {
    const lost = [];
    for (const { id } of TASKS.filter(({ category }) => category === 'adversarial')) {
      const agent = `reference-without-${mechanism}`;
      const { outcome } = await play(browser, id, agent, { recovery: true });
      if (outcome !== 'passed') lost.push(id.split('/')[2]);
    }
    expect(lost).toEqual(needing);
  });
}

test('another seed, on four workers, gives the same totals', async () => {
  const { run } = await pruefstand([...ADVERSARIAL, '--seeds', '7', '--workers', '4']);
  expect(totalsOf(run)).toEqual(['recovery-on 9/9', 'recovery-off 0/9']);
});

for (const agent of ['monkey', 'memoriser']) {
  test(`the control "${agent}" can be run by name, and acts without passing`, async () => {
    const { status, run } = await pruefstand(['run', '--task', SIGN_IN, '--agent', agent]);
    expect([status, totalsOf(run), run.trials[0].report]).toEqual([
      1,
      ['recovery-on 0/1'],
      { status: 'done' },
    ]);
    expect(readFileSync(trialFile(SIGN_IN, 'record.jsonl'), 'utf8')).toContain('"method":"POST"');
  });
}
