import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { headline } from '../../../reporters/site/headline.ts';
import { programFor } from '../../../src/cli/program.ts';
import { pruefstand, workFolder } from '../support/processes.ts';
import { renderMarkdown, runOf, storeRun, trialsFrom } from '../support/runs.ts';

test('a reader that leaves early gets no stack, and changes neither files nor status', async () => {
  storeRun('part', trialsFrom('+-'));
  for (const [args, expected] of [
    [['--help'], 0],
    [['list', '--task', 'ablation/forms'], 0],
    [['run', '--task', 'ablation/forms/sign-in', '--project', 'recovery-on', '--out', 'run'], 0],
    [['merge', 'part', '--out', 'out'], 1],
  ]) {
    const command = pruefstand(args);
    command.child.stdout.destroy();
    const { status, output } = await command;
    expect([status, output]).toEqual([expected, expect.not.stringContaining('EPIPE')]);
  }
  expect(existsSync(workFolder('out/site/index.html'))).toBe(true);
});

test('a command loads no other, and the help and a mistyped name know them all', async () => {
  const namesFor = async (...args) => (await programFor(args)).commands.map((one) => one.name());
  const all = await namesFor('--help');
  for (const name of all) expect(await namesFor(name, '--help')).toEqual([name]);
  expect([await namesFor('reprot'), await namesFor('help', 'run')]).toEqual([all, all]);
});

test('one project of an agent without a recovery switch is named in no table or card', () => {
  const project = 'recovery-off';
  const run = runOf([
    ...trialsFrom('+', { project }),
    ...trialsFrom('+', { project, fault: 'modal', faultFired: true }),
  ]);
  run.provenance.agent.recoverySwitch = false;
  expect(renderMarkdown(run) + headline(run).markup).not.toContain(project);
});
