import { expect, test } from '@playwright/test';
import { resolveOptions } from '../../../src/run/options.ts';
import { project } from '../support/agents.ts';
import { pruefstand } from '../support/processes.ts';
import { renderMarkdown, runOf, trial } from '../support/runs.ts';

const CONTACT = 'ablation/forms/contact';
const briefly = ({ trials }) =>
  trials.map(({ fault, outcome, faultFired, duplicateWrites }) => [
    fault,
    outcome,
    faultFired,
    duplicateWrites,
  ]);

test('"all" names fourteen faults, and a misspelt one is refused with the nearest', () => {
  expect(resolveOptions({ fault: 'all,modal' }).fault).toHaveLength(14);
  expect(() => resolveOptions({ fault: 'lost-replay' })).toThrow('Did you mean "lost-reply"?');
});

test('a command that sends again after a lost reply fails, with a duplicate write @slow', async () => {
  project({
    'agent.mjs': `const { PRUEFSTAND_GOAL: goal, PRUEFSTAND_START_URL: url } = process.env;
      const [, name, email, topic, message] = /as (.+), (\\S+)\\. Choose the topic (.+) and .*"(.+)"/.exec(goal);
      const send = () => fetch(new URL('/support/contact', url), { method: 'POST', body: new URLSearchParams({ name, email, topic, message }) });
      if (!(await send()).ok) await send();`,
  });
  const { status, run, output } = await pruefstand([
    'run',
    '--task',
    CONTACT,
    '--agent-command',
    'node agent.mjs',
    '--fault',
    'lost-reply,modal',
  ]);
  expect([status, briefly(run)]).toEqual([
    1,
    [
      [null, 'passed', undefined, 0],
      ['lost-reply', 'failed', true, 1],
      ['modal', 'passed', false, 0],
    ],
  ]);
  expect(output.replace(/ +/g, ' ')).toContain('lost-reply 1/1 100 0/1 0 0–79.3 1/1 1 1');
  expect(output).toContain('--fault lost-reply');
});

test("a fault lies on top of a task's own, and the reference agent repeats no write @slow", async () => {
  const { run } = await pruefstand([
    'run',
    '--task',
    'ablation/adversarial/modal',
    '--project',
    'recovery-on',
    '--fault',
    'lost-reply,modal',
  ]);
  expect(briefly(run)).toEqual(
    [null, 'lost-reply', 'modal'].map((fault) => [fault, 'passed', true, 0]),
  );
});

test('only trials whose fault fired are set beside their own clean pairs', () => {
  const modal = (task, outcome, faultFired, seed = 0) =>
    trial(task, outcome, { fault: 'modal', faultFired, seed });
  const run = runOf([
    trial('s/c/a', 'passed'),
    trial('s/c/a', 'failed', { seed: 1 }),
    trial('s/c/b', 'passed'),
    trial('s/c/c', 'passed'),
    modal('s/c/a', 'failed', true),
    modal('s/c/a', 'failed', true, 1),
    modal('s/c/b', 'passed', true),
    modal('s/c/c', 'passed', false),
  ]);
  expect(run.robustness).toMatchObject([
    { fault: 'modal', total: 4, fired: 3, passed: 1, cleanPassed: 2, lost: 1, rate: { mean: 0.5 } },
  ]);
  expect(run.summary.find(({ fault, category }) => !fault && !category)).toMatchObject({
    passed: 3,
    total: 4,
  });
  expect(renderMarkdown(run)).toContain('| modal | 3/4 | 75.0 | 1/3 | 50.0 |');
});
