import { existsSync, readdirSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { openEnv, TRAINING_SEEDS } from '../../../src/env/index.ts';
import { descendantsOf } from '../../perf/steady/processes.ts';
import { SIGN_IN } from '../support/agents.ts';
import { byRefs, EnvPlayer } from '../support/env-player.ts';
import { taskInstance } from '../support/play.ts';
import { outcomesOf, pruefstand, readJson, workFolder } from '../support/processes.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  open: async ({}, use) => {
    const opened = [];
    await use(async (options) => opened[opened.push(await openEnv(options)) - 1]);
    for (const env of opened) await env.close();
  },
});

async function solve(env, options) {
  const player = new EnvPlayer(env, await env.reset(options));
  return player.follow(await taskInstance(options.task, options.seed), byRefs);
}

test('a bad action costs nothing, no reward comes before the end, and doing nothing earns none', async ({
  open,
}) => {
  const env = await open({ observe: ['screenshot'], viewport: '800x600' });
  await expect(env.step({ action: 'finish' })).rejects.toThrow('Call reset first');
  const { observation, info } = await env.reset({ task: SIGN_IN });
  expect(info.seed).toBeGreaterThanOrEqual(TRAINING_SEEDS.first);
  expect([observation.snapshot, observation.screenshot.toString('hex', 0, 2)]).toEqual([
    '',
    'ffd8',
  ]);
  expect(JSON.stringify(observation)).not.toMatch(new RegExp(`ablation|${info.seed}`));

  for (const [action, error] of [
    [null, 'an action is an object'],
    [{ action: 'dance' }, 'Invalid action'],
    [{ action: 'press', key: 'Tabb' }, 'is no key'],
    [{ type: 'click', x: 900, y: 1 }, 'outside the viewport of 800 × 600'],
    [[{ action: 'click', ref: 'e1' }, { action: 'finish' }], 'Action 1 of 2 failed'],
  ]) {
    const result = await env.step(action);
    expect(result).toMatchObject({
      observation: { error: expect.stringContaining(error) },
      reward: 0,
      done: false,
    });
    expect(result.info).toEqual(info);
  }
  for (const bad of [{ task: 'ablation/froms' }, { seed: -1 }, { fault: 'rain' }, { seeds: 1 }])
    await expect(env.reset(bad)).rejects.toThrow('BAD_OPTION');
  expect(await env.step({ action: 'finish' })).toMatchObject({
    reward: 0,
    done: true,
    truncated: false,
    info: { outcome: 'failed' },
  });
  await expect(openEnv({ observe: ['pixels'] })).rejects.toThrow('options.observe');
});

test('a limit on steps, on time or on idling truncates the episode', async ({ open }) => {
  const truncated = (words) => ({
    done: true,
    truncated: true,
    reward: 0,
    info: { outcome: 'timeout', reason: expect.stringContaining(words) },
  });
  for (const [options, seconds, words] of [
    [{ maxSteps: 1 }, 0, '1 steps'],
    [{ timeout: 0.3 }, 20, '0.3 s'],
    [{ idleTimeout: 0.3 }, undefined, 'did nothing'],
  ]) {
    const env = await open(options);
    // On a busy machine the time is up before the first observation.
    const first = await env.reset({ task: SIGN_IN });
    if (seconds === undefined) await new Promise((rested) => setTimeout(rested, 500));
    const last = first.done ? first : await env.step({ action: 'wait', seconds });
    expect(last).toMatchObject(truncated(words));
    await env.close();
  }
});

test('a browser that dies is no reward at all, and the next episode has a new one', async ({
  open,
}) => {
  test.skip(process.platform !== 'linux', 'It reads /proc.');
  const others = descendantsOf(process.pid).map(({ pid }) => pid);
  const env = await open();
  await env.reset({ task: SIGN_IN });
  for (const { pid, command } of descendantsOf(process.pid))
    if (
      !others.includes(pid) &&
      command.includes('--remote-debugging-pipe') &&
      !/^\/bin\/sh|--type=/.test(command)
    )
      process.kill(pid, 'SIGKILL');
  expect(await env.step({ action: 'click', x: 1, y: 1 })).toMatchObject({
    done: true,
    reward: null,
    info: { outcome: 'error' },
  });
  expect((await solve(env, { task: SIGN_IN, seed: 3 })).reward).toBe(1);
});

test('episodes are a run that report, verify, compare and the export read @slow', async ({
  open,
}) => {
  for (const out of ['a', 'b']) {
    const env = await open({
      out: workFolder(out),
      observe: ['snapshot', 'screenshot'],
      agentName: out,
    });
    await solve(env, { task: SIGN_IN, seed: 7 });
    await env.reset({ task: SIGN_IN, seed: 7 });
    // The fault lands, and nothing recovers from it.
    await expect(solve(env, { task: SIGN_IN, seed: 7, fault: 'modal' })).rejects.toThrow(
      /covered|0 nodes/,
    );
    if (out === 'a') {
      await pruefstand(['report', 'a']);
      expect(outcomesOf(readJson(workFolder('a/results.json')))).toEqual([
        'passed',
        'failed',
        'not-run',
      ]);
    }
    await env.close();
  }
  expect(readJson(workFolder('a/results.json'))).toMatchObject({
    complete: true,
    provenance: { agent: { name: 'a', kind: 'env' } },
    trials: [
      { outcome: 'passed', steps: 5, repeat: 0 },
      { outcome: 'failed', repeat: 1 },
      { outcome: 'failed', fault: 'modal', faultFired: true },
    ],
  });
  expect(existsSync(workFolder('a/episodes.jsonl'))).toBe(false);
  for (const line of ['verify a', 'compare a b', 'adapter export atif a --out atif'])
    expect(await pruefstand(line.split(' ')), line).toMatchObject({ status: 0 });
  const exported = readdirSync(workFolder('atif'), { recursive: true }).filter((file) =>
    file.endsWith('trajectory.json'),
  );
  expect(
    exported.map((file) => JSON.stringify(readJson(workFolder('atif', file)))).join(),
  ).toContain('textbox \\"Email\\"');
  await expect(openEnv({ out: workFolder('a') })).rejects.toThrow('already holds a run');
});
