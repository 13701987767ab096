import { expect, test } from '@playwright/test';
import { killAndResume } from '../../perf/steady/kill-round.ts';

for (const round of [
  { victim: 'browser', agent: 'module', afterTrials: 1, afterMs: 300 },
  { victim: 'worker', agent: 'reference', afterTrials: 1 },
  { victim: 'runner', agent: 'reference', afterTrials: 1 },
]) {
  test(`a killed ${round.victim} costs no trial, and leaves nothing behind`, async () => {
    test.skip(process.platform !== 'linux', 'It reads /proc.');
    expect(await killAndResume(round)).toMatchObject({ struck: true, problems: [] });
  });
}
