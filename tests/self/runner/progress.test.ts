import { mock } from 'node:test';
import { expect, test } from '@playwright/test';
import { Progress } from '../../../reporters/progress.ts';
import { trial } from '../support/runs.ts';

test.afterEach(() => mock.restoreAll());

test("the time that is left follows the trials' pace, and not the workers' start", () => {
  let now = 0;
  mock.method(Date, 'now', () => now);
  const log = mock.method(console, 'log', () => undefined);
  const progress = new Progress(42, 2, 'agent');
  // Five seconds to start, then one trial of a second on each worker.
  now = 6000;
  progress.show(trial('a', 'passed', { durationMs: 1000 }), false);
  progress.show(trial('b', 'passed', { durationMs: 1000 }), false);
  const [, first, second] = log.mock.calls.map((call) => call.arguments[0]);
  expect(first).not.toContain('left');
  expect(second).toContain('about 20 s left');
});
