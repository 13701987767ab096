import { once } from 'node:events';
import net from 'node:net';
import { expect, test as base } from '@playwright/test';
import { LIMITS } from '../../../fixtures-server/limits.ts';
import { siteBackend } from '../../../fixtures-server/backends/site-backend.ts';
import { startServer } from '../../../fixtures-server/server.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { allowed, defineSite } from '../../../src/task/index.ts';

const site = defineSite({
  name: 'notes',
  writes: { note: 'commit' },
  state: () => ({}),
  routes(app, { accept }) {
    app.get('/', () => 'hello');
    app.post('/note', (request) => (accept(request, 'note', { text: request.body }), 'stored'));
  },
});

// Whatever a test does to its server, none of it is our fault, and the trial beside it goes on.
const test = base.extend({
  arrivalMs: LIMITS.arrivalMs,
  server: async ({ arrivalMs }, use) => {
    const server = await startServer({ backends: [siteBackend(site, {})], arrivalMs });
    const beside = await startServer({ backends: [siteBackend(site, {})] });
    await use(server);
    await fetch(`${beside.url}/note`, { method: 'POST', body: 'mine' });
    expect(server.errors()).toEqual([]);
    expect(beside.seal().map(({ type }) => type)).toEqual([
      'request',
      'body',
      'write',
      'response',
      'sealed',
    ]);
    await Promise.all([server.close(), beside.close()]);
  },
});

/** Sends bytes as they are. `status` is that of the first reply, once the server has hung up. */
function send({ url }, text) {
  const socket = net.connect(Number(new URL(url).port), '127.0.0.1');
  let reply = '';
  socket.on('data', (chunk) => (reply += chunk)).on('error', () => undefined);
  socket.write(text);
  const closed = new Promise((resolve) => socket.on('close', resolve));
  return { socket, status: closed.then(() => Number(reply.split(' ')[1]) || undefined) };
}

const head = (type, rest) =>
  `POST /note HTTP/1.1\r\nhost: x\r\nconnection: close\r\ncontent-type: ${type}\r\n${rest}\r\n\r\n`;
const post = (type, body) => head(type, `content-length: ${body.length}`) + body;
const nested = (depth) => post('application/json', '['.repeat(depth) + ']'.repeat(depth));

test('malformed and oversized requests are refused, and store nothing', async ({ server }) => {
  for (const [text, status] of [
    ['\x00\x01 no request\r\n\r\n', 400],
    ['GET /%zz HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n', 400],
    [`GET /${'a'.repeat(LIMITS.headerBytes)} HTTP/1.1\r\nhost: x\r\n\r\n`, 431],
    [head('text/plain', 'content-length: -1'), 400],
    [`${head('text/plain', 'transfer-encoding: chunked')}zz\r\n`, 400],
    [post('application/json', '{"__proto__":{"a":1}}'), 400],
    [post('multipart/form-data; boundary=b', '--b\r\ncontent-dispos'), 400],
    [nested(LIMITS.jsonDepth + 1), 400],
    [nested(500_000), 400],
  ]) {
    expect(await send(server, text).status, text.slice(0, 140)).toBe(status);
  }
  expect(await send(server, nested(LIMITS.jsonDepth)).status).toBe(200);
  expect(entriesOf(server.seal(), 'write')).toHaveLength(1);
});

const PART = '--b\r\ncontent-disposition: form-data; name="f"; filename="f"\r\n\r\n';
const chunk = (text) => `${text.length.toString(16)}\r\n${text}\r\n`;

for (const [type, start] of [
  ['text/plain', 'x'],
  ['multipart/form-data; boundary=b', PART],
  ['multipart/form-data; boundary=b', 'no part ever begins'],
]) {
  test(`an endless body is cut off: ${type}, ${start.slice(0, 3)}`, async ({ server }) => {
    const opening = head(type, 'transfer-encoding: chunked').replace('close', 'keep-alive');
    const { socket, status } = send(server, opening + chunk(start));
    const filler = chunk('x'.repeat(64 * 1024));
    const most = LIMITS.bodyBytes * 16;
    while (!socket.destroyed && socket.bytesWritten < most)
      await new Promise((written) => socket.write(filler, () => setImmediate(written)));
    expect(socket.bytesWritten).toBeLessThan(most);
    await status;
    const record = server.seal();
    expect(entriesOf(record, 'response').map((reply) => reply.status)).toEqual([413]);
    expect(entriesOf(record, 'write')).toEqual([]);
  });
}

test.describe(() => {
  test.use({ arrivalMs: 300 });

  test('a request that never arrives whole is given up', async ({ server }) => {
    const stalled = [
      'GET / HTTP/1.1\r\nhost',
      `${head('text/plain', 'content-length: 9')}abc`,
      head('multipart/form-data; boundary=b', 'content-length: 999') + PART,
    ].map((text) => send(server, text).status);
    expect(await Promise.all(stalled)).toEqual([408, 408, 408]);
    expect(entriesOf(server.seal(), 'write')).toEqual([]);
  });
});

test('a connection too many is closed, and those that hang do not keep the server', async ({
  server,
}) => {
  for (let open = 0; open < LIMITS.connections; open += 1)
    await once(send(server, 'GET /').socket, 'connect');
  expect(await send(server, post('text/plain', 'late')).status).toBeUndefined();
  expect(entriesOf(server.seal(), 'request')).toEqual([]);
});

function overflowOf(server) {
  return judge([allowed('note')], server.seal()).filter(({ passed }) => !passed);
}

test('endless requests end in 429, and fail the trial', async ({ server }) => {
  const get = 'GET / HTTP/1.1\r\nhost: x\r\n\r\n';
  const last = post('text/plain', 'late');
  await send(server, get.repeat(LIMITS.requestsPerTrial) + last).status;
  expect((await fetch(server.url)).status).toBe(429);
  expect(overflowOf(server)).toMatchObject([{ expected: 'at most 10000 requests' }]);
  expect(entriesOf(server.seal(), 'write')).toEqual([]);
});

test('so do large requests without end', async ({ server }) => {
  const large = post('text/plain', 'x'.repeat(LIMITS.bodyBytes));
  let stored = 0;
  while (stored < 100 && (await send(server, large).status) === 200) stored += 1;
  // Each counts as a body and as a write.
  expect(stored).toBe(LIMITS.bytesPerTrial / LIMITS.bodyBytes / 2);
  expect(overflowOf(server)).toMatchObject([{ expected: expect.stringContaining('bytes') }]);
});
