import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { NO_BROWSERS } from '../../../src/util/loopback.ts';
import { test } from './served.ts';

async function statusOf(url, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
  });
  await response.text();
  return response.status;
}

test("a wrong token, a page's origin, the agent's browser and an ended trial are refused", async ({
  serve,
}) => {
  const { endpoint, call } = await serve('');
  const { url } = endpoint;
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect(await statusOf(url)).toBe(200);
  expect(await statusOf(url.replace(/\w{4}\/mcp$/, 'nope/mcp'))).toBe(404);
  expect(await statusOf(new URL('/mcp', url))).toBe(404);
  expect(await statusOf(url, { origin: new URL(url).origin })).toBe(403);
  expect(await call('browser_navigate', { url })).toContain(NO_BROWSERS);
  await endpoint.close();
  expect(await statusOf(url)).toBe(404);
});

test('at the end of a trial, a running call is logged and a waiting one does nothing', async ({
  serve,
}) => {
  const { endpoint, attempt, logged, notes } = await serve(
    `<script>onkeydown = ({ key }) => note(key)</script>`,
  );
  await attempt('browser_snapshot');
  void attempt('browser_wait_for', { time: 30 }).catch(() => {});
  await pause(200);
  void attempt('browser_press_key', { key: 'a' }).catch(() => {});
  await pause(200);
  await endpoint.close();
  await pause(300);
  expect(logged.slice(1)).toMatchObject([
    { action: { type: 'browser_wait_for' }, problem: 'The trial is over.' },
  ]);
  expect(await notes()).toEqual([]);
});
