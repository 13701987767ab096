import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import WebSocket from 'ws';
import { originReplacer } from '../../../fixtures-server/backends/proxy/addresses.ts';
import { commit, file, list, text } from '../../../src/task/index.ts';
import { POLICY, SESSION } from './shop.mjs';
import { test } from './support.ts';

test('a browser signs in and orders, past checks on Origin and Referer, and never leaves the proxy', async ({
  open,
  page,
  shop,
}) => {
  const { origin, end } = await open();
  await page.goto(`${origin}/login`);
  await page.getByRole('button').click();
  await page.getByLabel('Item').fill('tea');
  await page.getByLabel('Message').fill('soon');
  await page.getByRole('button').click();
  await expect(page).toHaveURL(`${origin}/thanks`);
  expect(shop.orders).toEqual(['tea']);
  expect(shop.seen.at(-1).headers.cookie).toBe(`sid=${SESSION}`);
  expect(await end()).toMatchObject({ outcome: 'passed', notes: [] });
});

test('a foreign Origin stays foreign, so the app refuses it', async ({ open, shop }) => {
  const { origin, send, end } = await open();
  const headers = { origin: 'http://other.example', referer: origin };
  const reply = await send(
    '/orders',
    new URLSearchParams({ item: 'tea', next: `${origin}/thanks` }),
    { headers },
  );
  expect([reply.status, shop.orders, (await end()).writes]).toEqual([403, [], []]);
});

test("a reply keeps its policy and its compression, and the app's address is translated", async ({
  open,
  shop,
}) => {
  const { origin } = await open();
  expect((await fetch(origin)).headers.get('content-security-policy')).toBe(POLICY);
  const plain = await fetch(`${origin}/app.js`);
  expect([plain.headers.get('content-encoding'), await plain.text()]).toEqual(['br', '1']);
  expect(await (await fetch(`${origin}/app.js?2`)).text()).toBe(
    `fetch("${origin.replaceAll('/', '\\/')}/api")`,
  );
  await fetch(`${origin}/busy`);
  expect(shop.seen.filter(({ url }) => url === '/busy')).toHaveLength(1);
});

test('only the whole origin is replaced, in each of its spellings', () => {
  const local = originReplacer(new URL('http://127.0.0.1:8000'), new URL('http://127.0.0.1:9'));
  expect(
    local(
      'ws://localhost:8000/a //127.0.0.1:8000 http%3A%2F%2F127.0.0.1%3A8000%2F http://127.0.0.1:80001',
    ),
  ).toBe('ws://127.0.0.1:9/a //127.0.0.1:9 http%3A%2F%2F127.0.0.1%3A9%2F http://127.0.0.1:80001');
  const named = originReplacer(new URL('https://shop.example'), new URL('http://127.0.0.1:9'));
  expect(named('wss://shop.example/a https://shop.example.org https://shop.example:1')).toBe(
    'ws://127.0.0.1:9/a https://shop.example.org https://shop.example:1',
  );
});

test("bodies arrive byte for byte, far past the fixture sites' limits", async ({ open, shop }) => {
  const content = randomBytes(5 * 1024 * 1024);
  const checks = () => [
    commit('upload', { scan: file(content), tag: list(['a', 'b']), empty: text('') }),
  ];
  const { send, end } = await open(
    { checks },
    {
      writes: {
        upload: { kind: 'commit', path: '/upload' },
        any: { kind: 'session', path: '/*rest' },
      },
    },
  );
  const form = new FormData();
  form.append('scan', new Blob([content]), 'scan.bin');
  for (const [name, value] of [
    ['tag', 'a'],
    ['tag', 'b'],
    ['empty', ''],
  ])
    form.append(name, value);
  await send('/upload', form);
  expect(shop.seen.at(-1).body.includes(content)).toBe(true);
  for (const [type, body] of [
    ['application/json', '{ "id": 12345678901234567890 }'],
    ['application/json', '{ not json'],
    ['multipart/form-data; boundary=x', 'damaged'],
    ['application/json', '['.repeat(5000) + ']'.repeat(5000)],
    ['text/plain', 'x'.repeat(3_000_000)],
  ]) {
    const reply = await send('/raw', body, {
      method: 'PROPFIND',
      headers: { 'content-type': type },
    });
    expect(await reply.json()).toEqual({ digest: createHash('sha256').update(body).digest('hex') });
  }
  expect((await end()).outcome).toBe('passed');
});

test('a stream has its headers before its first event', async ({ open, shop }) => {
  const { origin } = await open();
  const reply = await fetch(`${origin}/events`);
  shop.server.emit('news', 'hello');
  expect(Buffer.from((await reply.body.getReader().read()).value).toString()).toBe(
    'data: hello\n\n',
  );
});

test('a WebSocket passes through, and a message over it is noted', async ({ open }) => {
  const { origin, end } = await open();
  const address = `${origin.replace('http', 'ws')}/live`;
  const [refusal] = await once(new WebSocket(address, { origin: 'http://other.example' }), 'error');
  expect(refusal.message).toContain('401');
  const socket = new WebSocket(address, ['chat'], { origin });
  await once(socket, 'open');
  socket.send('hi');
  expect([socket.protocol, String((await once(socket, 'message'))[0])]).toEqual([
    'chat',
    'echo hi',
  ]);
  const { notes, record } = await end();
  expect(notes).toEqual([expect.stringContaining('WebSocket /live')]);
  expect(record).toContainEqual(expect.objectContaining({ type: 'request', path: '/live' }));
});
