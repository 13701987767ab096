import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { isListening } from '../../../src/processes/server-process.ts';
import { Session } from '../../../src/trial/session.ts';
import { workFolder } from '../support/processes.ts';
import { taskOn, test } from './support.ts';

const SHOP = `node ${path.join(import.meta.dirname, 'shop.mjs')}`;

function isRunning(pid) {
  const file = `/proc/${pid}/stat`;
  return existsSync(file) && !/\) Z/.test(readFileSync(file, 'utf8'));
}

test('an app that dies is an error with its log, and leaves no process and no folder', async () => {
  const pids = workFolder('pids');
  const planted = [];
  const command = `setsid sleep 600 & echo $! $$ > ${pids}; exec ${SHOP}`;
  const session = new Session(taskOn({ command }, { plant: (context) => planted.push(context) }));
  await session.start();
  const [child, app] = readFileSync(pids, 'utf8').split(' ').map(Number);
  expect(existsSync(planted[0].folder)).toBe(true);
  expect((await fetch(planted[0].url)).status).toBe(200);
  process.kill(app, 'SIGKILL');
  await expect.poll(() => isListening(planted[0].url)).toBe(false);
  await session.settle();
  const { outcome, ending } = session.end({ how: 'finished' });
  expect([outcome, ending.reason]).toEqual([
    'error',
    expect.stringMatching(/"shop" died during the trial.*The shop is open/s),
  ]);
  await session.close();
  await expect
    .poll(() => [isRunning(child), existsSync(planted[0].folder)])
    .toEqual([false, false]);
});

for (const [site, message] of [
  [{ command: 'echo no database >&2; exit 1' }, /ended before it listened on \$PORT.*no database/s],
  [{ command: 'sleep 600', startTimeout: 0.2 }, 'did not listen on $PORT within 0.2 s'],
  [{ start: () => Promise.reject(new Error('no licence')) }, 'failed in start: no licence'],
  [{ start: () => new Promise(() => {}), startTimeout: 0.2 }, 'did not end within 0.2 s'],
  [{ start: () => ({ url: 'https://shop.example' }) }, 'is not loopback'],
])
  test(`an app that does not start says why: ${message}`, async () => {
    await expect(new Session(taskOn(site)).start()).rejects.toThrow(message);
  });

test('trials on a running app take turns, and each is reset and planted first', async ({
  shop,
}) => {
  const events = [];
  const trial = async () => {
    const site = { url: shop.url, reset: () => events.push('reset') };
    const session = new Session(taskOn(site, { plant: () => events.push('plant') }));
    await session.start();
    await new Promise((waited) => setTimeout(waited, 200));
    events.push('end');
    await session.close();
  };
  await Promise.all([trial(), trial(), trial()]);
  expect(events.join(' ')).toBe(Array(3).fill('reset plant end').join(' '));
});

test('a reset that fails hands the turn on', async ({ shop }) => {
  const reset = () => Promise.reject(new Error('locked'));
  for (const session of [1, 2].map(() => new Session(taskOn({ url: shop.url, reset }))))
    await expect(session.start()).rejects.toThrow('failed in reset: locked');
});
