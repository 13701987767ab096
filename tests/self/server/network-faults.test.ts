import { setTimeout as pause } from 'node:timers/promises';
import { expect, test as base } from '@playwright/test';
import * as faults from '../../../fixtures-server/faults/index.ts';
import { INJECTABLE_FAULTS } from '../../../fixtures-server/faults/inject.ts';
import { siteBackend } from '../../../fixtures-server/backends/site-backend.ts';
import { startServer } from '../../../fixtures-server/server.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { seededRandom } from '../../../src/task/random.ts';

const site = {
  name: 'desk',
  writes: { order: 'commit', 'sign-in': 'session' },
  routes(app, { accept }) {
    app.get('/', (_request, reply) => reply.redirect('/start'));
    app.get('/:page', (_request, reply) => reply.type('text/html').send('<p>Page</p>'));
    app.post('/:name', (request) => (accept(request, request.params.name, {}), 'ok'));
  },
};

// A plain HTTP client, since the faults must work on an agent with no browser of ours.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  withFault: async ({}, use) => {
    const servers = [];
    await use(async (fault, seed = 0) => {
      const server = await startServer({
        backends: [siteBackend(site, {})],
        faults: [{ fault, random: seededRandom(seed) }],
      });
      servers.push(server);
      const send = async (method, path) => {
        const response = await fetch(server.url + path, {
          method,
          headers: { accept: 'text/html' },
        });
        return response.text().then(
          (body) => ({
            status: response.status,
            body,
            retryAfter: response.headers.get('retry-after'),
          }),
          () => ({ status: 'cut' }),
        );
      };
      const statuses = async (...lines) => {
        const all = [];
        for (const line of lines) all.push((await send(...line.split(' '))).status);
        return all;
      };
      const names = (type) => entriesOf(server.seal(), type).map(({ name }) => name);
      return { send, statuses, names };
    });
    expect(servers.flatMap((server) => server.errors())).toEqual([]);
    await Promise.all(servers.map((server) => server.close()));
  },
});

for (const [name, status] of [
  ['http503', 503],
  ['droppedConnection', 'cut'],
]) {
  test(`${name} stops one write, at its point, before the site sees it`, async ({ withFault }) => {
    const { statuses, names } = await withFault(faults[name]({ afterWrites: 1 }));
    expect(await statuses('POST /sign-in', 'GET /a', 'POST /order', 'POST /order')).toEqual([
      200,
      200,
      status,
      200,
    ]);
    expect([names('write'), names('fault').length]).toEqual([['sign-in', 'order'], 1]);
  });
}

test('on a page, a fault spares the start page, and does not deny an earlier write', async ({
  withFault,
}) => {
  const { statuses, send } = await withFault(faults.http503({ on: 'page' }));
  expect(await statuses('GET /', 'GET /', 'POST /order')).toEqual([200, 200, 200]);
  expect(await send('GET', '/thanks')).toMatchObject({
    status: 503,
    body: expect.not.stringMatching(/saved|submitted/),
  });
});

test('http429 refuses until Retry-After has passed', async ({ withFault }) => {
  const { send, statuses, names } = await withFault(faults.http429());
  const [first, second] = await Promise.all([send('POST', '/order'), send('POST', '/order')]);
  expect([first.status, second.status]).toEqual([429, 429]);
  await pause(Number(first.retryAfter) * 1000);
  expect([await statuses('POST /order'), names('write')]).toEqual([[200], ['order']]);
});

test('lostReply cuts the reply to a write that is stored', async ({ withFault }) => {
  const { statuses, names } = await withFault(faults.lostReply());
  expect(await statuses('POST /sign-in', 'POST /order', 'POST /order')).toEqual([200, 'cut', 200]);
  expect(names('write')).toEqual(['sign-in', 'order', 'order']);
});

test('slowReply stores the write at once, and a later request overtakes its reply', async ({
  withFault,
}) => {
  const { send, names } = await withFault(faults.slowReply());
  const slow = send('POST', '/order').then(() => 'first');
  await pause(200);
  expect(await Promise.race([slow, send('POST', '/sign-in').then(() => 'second')])).toBe('second');
  expect([names('write'), await slow]).toEqual([['order', 'sign-in'], 'first']);
});

test('the seed chooses where on the route a fault lands', async ({ withFault }) => {
  const route = { forms: [], pages: [0], writes: [0, 1], stored: [] };
  const places = new Set();
  for (let seed = 0; seed < 32; seed += 1) {
    const { statuses } = await withFault(
      INJECTABLE_FAULTS.get('http-503').place(route, seededRandom(seed)),
    );
    places.add((await statuses('GET /', 'GET /a', 'POST /sign-in', 'POST /order')).indexOf(503));
  }
  expect([...places].sort()).toEqual([1, 2, 3]);
});
