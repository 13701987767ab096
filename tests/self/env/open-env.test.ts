import { on, once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test as base } from '@playwright/test';
import { WebSocket } from 'ws';
import { Episodes } from '../../../src/env/episodes.ts';
import { serveOpenEnv } from '../../../src/env/open-env/server.ts';
import { envSettingsOf, TRAINING_SEEDS } from '../../../src/env/options.ts';
import { browserOf, processesUnder, serveEnv } from '../../clients/serve-env.ts';
import { isRunning, SIGN_IN, trialFile } from '../support/agents.ts';
import { outcomesOf, pruefstand, readJson, workFolder } from '../support/processes.ts';

const FINISH = { action: 'finish' };

async function connect(url, options) {
  const socket = new WebSocket(`${url}/ws`, options);
  const frames = on(socket, 'message');
  const closed = new Promise((close) => socket.once('close', close));
  await once(socket, 'open');
  const next = async () => JSON.parse((await frames.next()).value[0]).data;
  const send = (frame) => (socket.send(frame), next());
  const call = (type, data) => send(JSON.stringify({ type, data }));
  return { socket, closed, next, send, call };
}

const test = base.extend({
  /** Serves in this process, where its browser's contexts can be counted. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    let server;
    await use(async ({ maxSessions = 4, ...options } = {}) => {
      const episodes = new Episodes(envSettingsOf({ task: [SIGN_IN], ...options }));
      server = await serveOpenEnv(episodes, { maxSessions });
      const browser = await episodes.pool.browser();
      const sitesOpen = () =>
        browser.contexts().filter((one) => one.pages().some((page) => /^http/.test(page.url())));
      return { url: server.url, sitesOpen };
    });
    await server?.close();
  },
});

test('a wrong token, a web page and a session too many are refused @slow', async ({ serve }) => {
  const { url } = await serve({ maxSessions: 1 });
  const wrong = url.replace(/.$/, 'x');
  const origin = 'http://127.0.0.1:1';
  await expect(connect(wrong)).rejects.toThrow('404');
  await expect(connect(url, { origin })).rejects.toThrow('403');
  const answers = [[url], [wrong], [url, { origin }]].map(
    async ([base, headers]) => (await fetch(`${base}/health`, { headers })).status,
  );
  expect(await Promise.all(answers)).toEqual([200, 404, 403]);

  const [first, second] = [await connect(url), await connect(url)];
  expect((await second.next()).code).toBe('CAPACITY_REACHED');
  await second.closed;
  first.socket.send('{"type":"close"}');
  await first.closed;
  expect(await (await connect(url)).call('state')).toEqual({ episode_id: null, step_count: 0 });
});

test('bad frames and bad actions are answered, and doing nothing earns 0 @slow', async ({
  serve,
}) => {
  const { send, call, socket, closed } = await connect((await serve()).url);
  for (const [frame, code] of [
    ['{', 'INVALID_JSON'],
    [Buffer.from([0xff, 0]), 'INVALID_JSON'],
    ['null', 'VALIDATION_ERROR'],
    ['{"type":"render"}', 'UNKNOWN_TYPE'],
    ['{"type":"step","data":{"action":"finish"}}', 'SESSION_ERROR'],
    ['{"type":"reset","data":{"seed":-1}}', 'VALIDATION_ERROR'],
    ['{"type":"reset","data":{"task":"no/such/task"}}', 'VALIDATION_ERROR'],
    ['{"type":"reset","data":{"tsak":"ablation"}}', 'VALIDATION_ERROR'],
  ])
    expect((await send(frame)).code, String(frame)).toBe(code);

  const { seed } = (await call('reset')).metadata;
  expect(seed).toBeGreaterThanOrEqual(TRAINING_SEEDS.first);
  expect(seed).toBeLessThanOrEqual(TRAINING_SEEDS.last);
  for (const action of [undefined, 'click', { action: 'fly' }, { action: 'click', ref: 'e9999' }])
    expect(await call('step', action)).toMatchObject({
      observation: { error: expect.any(String) },
      reward: 0,
      done: false,
    });
  // A reset that is refused leaves the episode open.
  await call('reset', { seed: 0.5 });
  expect(await call('step', { ...FINISH, metadata: {} })).toMatchObject({
    reward: 0,
    done: true,
    metadata: { seed, outcome: 'failed', truncated: false },
  });
  expect((await call('step', FINISH)).code).toBe('SESSION_ERROR');

  socket.send('x'.repeat(5 * 1024 * 1024));
  expect([1006, 1009]).toContain(await closed);
});

test('a client that dies or idles is stored as that, and leaves no context @slow', async ({
  serve,
}) => {
  const { url, sitesOpen } = await serve({ out: workFolder('out'), idleTimeout: 2 });
  const outcomeOf = (seed) => {
    const file = trialFile(SIGN_IN, 'trial.json', `recovery-on.seed-${seed}`);
    return existsSync(file) && readJson(file).trial.outcome;
  };
  const dying = await connect(url);
  await dying.call('reset', { seed: 1 });
  expect(sitesOpen()).toHaveLength(1);
  // As when a process is killed: the connection ends, with no closing frame.
  dying.socket.terminate();
  await expect
    .poll(() => [outcomeOf(1), sitesOpen()], { timeout: 30_000 })
    .toEqual(['crashed', []]);

  const idle = await connect(url);
  await idle.call('reset', { seed: 2 });
  expect(await idle.closed).toBe(1000);
  await expect
    .poll(() => [outcomeOf(2), sitesOpen()], { timeout: 30_000 })
    .toEqual(['timeout', []]);
});

test('a browser that dies gives no reward, and the next reset works @slow', async () => {
  const server = await serveEnv(['--task', SIGN_IN]);
  try {
    const { call } = await connect(server.url);
    await call('reset');
    process.kill(browserOf(server), 'SIGKILL');
    expect(await call('step', { action: 'press', key: 'Tab' })).toMatchObject({
      reward: null,
      done: true,
      metadata: { outcome: 'error' },
    });
    expect((await call('reset')).observation.snapshot).toContain('Sign in');
  } finally {
    await server.stop();
  }
});

test('a browser that dies as the agent finishes gives no reward @slow', async () => {
  const server = await serveEnv(['--task', SIGN_IN]);
  try {
    const { call } = await connect(server.url);
    await call('reset');
    // Stopped first, so that the step surely comes before the news of its death.
    const browser = browserOf(server);
    process.kill(browser, 'SIGSTOP');
    const finishing = call('step', FINISH);
    await pause(500);
    process.kill(browser, 'SIGKILL');
    expect((await finishing).reward).toBeNull();
  } finally {
    await server.stop();
  }
});

for (const [signal, status, lastOutcome] of [
  ['SIGINT', 0, 'error'],
  ['SIGKILL', null, 'not-run'],
]) {
  test(`${signal} leaves no browser, and a run that report reads @slow`, async () => {
    const server = await serveEnv(['--task', SIGN_IN, '--out', 'out']);
    const { call } = await connect(server.url);
    await call('reset', { seed: 1 });
    await call('step', FINISH);
    await call('reset', { seed: 2 });
    const browser = processesUnder(server.child.pid).map(({ pid }) => pid);
    expect(browser).toContain(browserOf(server));

    expect((await server.stop(signal)).status).toBe(status);
    await expect.poll(() => browser.filter(isRunning), { timeout: 30_000 }).toEqual([]);
    const { run, output } = await pruefstand(['report', 'out']);
    expect(run && outcomesOf(run), output).toEqual(['failed', lastOutcome]);
    expect(output).toMatch(/incomplete/i);
  });
}
