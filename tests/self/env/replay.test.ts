import { expect, test as base } from '@playwright/test';
import { openEnv } from '../../../src/env/index.ts';
import { byPixels } from '../support/by-pixels.ts';
import { byRefs, EnvPlayer } from '../support/env-player.ts';
import { taskInstance, TASKS } from '../support/play.ts';

const test = base.extend({
  env: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const env = await openEnv();
      await use(env);
      await env.close();
    },
    { scope: 'worker' },
  ],
});

const seed = Number(process.env.REPLAY_SEED ?? 0);

// A plan knows of no fault, and the env has no recovery, so a task's own fault is taken off.
for (const [way, take] of Object.entries({ refs: byRefs, 'pixels and keys': byPixels })) {
  for (const { id } of TASKS) {
    test(`${id} is solved by ${way} @replay`, async ({ env }) => {
      const player = new EnvPlayer(env, await env.reset({ task: id, seed, fault: 'none' }));
      const { reward, info } = await player.follow(await taskInstance(id, seed), take);
      test.info().annotations.push({ type: 'further looks', description: String(player.waits) });
      expect([reward, info.checks.filter(({ passed }) => !passed)]).toEqual([1, []]);
    });
  }
}
