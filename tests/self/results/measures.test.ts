import { expect, test } from '@playwright/test';
import { renderMarkdown, runOf, trial } from '../support/runs.ts';

const repeated = (task, outcomes) =>
  [...outcomes].map((sign, repeat) => trial(task, sign === '+' ? 'passed' : 'failed', { repeat }));

test('pass^k is C(c, k) / C(n, k), averaged over tasks', () => {
  const run = runOf([...repeated('s/c/a', '+++-'), ...repeated('s/c/b', '+-+-')]);
  expect(run.summary[0].passK).toEqual(
    [5 / 8, (3 / 6 + 1 / 6) / 2, 1 / 8, 0].map((value) => expect.closeTo(value, 12)),
  );
  expect(renderMarkdown(run)).toContain('| recovery-on | 62.5 | 33.3 | 12.5 | 0 |');
});

test('the interval keeps a width at 0% and at 100%', () => {
  for (const outcomes of ['+++', '---']) {
    const [low, high] = runOf([...repeated('s/c/a', outcomes), ...repeated('s/c/b', outcomes)])
      .summary[0].clustered.interval;
    expect(high - low).toBeGreaterThan(0.6);
  }
});

test('a success also pays for the failures, and a wrong "done" is counted', () => {
  const done = { report: { status: 'done' } };
  const run = runOf([
    trial('s/c/a', 'passed', {
      durationMs: 1000,
      steps: 4,
      usage: { inputTokens: 90, outputTokens: 10 },
      ...done,
    }),
    trial('s/c/b', 'failed', {
      durationMs: 3000,
      steps: 6,
      usage: { inputTokens: 200, costUsd: 1 },
      ...done,
    }),
    trial('s/c/c', 'passed', { durationMs: 2000 }),
  ]);
  expect(run.summary[0].perSuccess).toEqual({ durationMs: 3000, steps: 10, tokens: 300 });
  expect(run.summary[0].saidDone).toEqual({ total: 2, wrongly: 1 });
});
