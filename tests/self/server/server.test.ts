import { readFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { html, script } from '../../../fixtures-server/kit/index.ts';
import { LIMITS } from '../../../fixtures-server/limits.ts';
import { siteBackend } from '../../../fixtures-server/backends/site-backend.ts';
import { startServer } from '../../../fixtures-server/server.ts';
import { entriesOf, recordEntrySchema } from '../../../src/oracle/record.ts';
import { defineSite } from '../../../src/task/index.ts';

const site = defineSite({
  name: 'notes',
  writes: { note: 'commit' },
  state: () => ({ notes: 0 }),
  routes(app, { state, accept, session, origins }) {
    app.post('/note', (request) => {
      accept(request, 'note', { number: ++state.notes });
      return 'stored';
    });
    app.get('/visits', (request) => (session(request).visits = (session(request).visits ?? 0) + 1));
    app.get('/partner', (_request, reply) => reply.redirect(`${origins.partner}/hello`));
    app.post('/undeclared', (request) => accept(request, 'other', {}));
  },
  origins: { partner: { routes: (app) => void app.get('/hello', () => 'hello') } },
});

const test = base.extend({
  start: async ({ playwright }, use) => {
    const started = [];
    await use(async (recordFile) => {
      const server = await startServer({ backends: [siteBackend(site, site.state())], recordFile });
      started.push(server);
      return { server, client: await playwright.request.newContext({ baseURL: server.url }) };
    });
    await Promise.all(started.map((server) => server.close()));
  },
});

test('forms, JSON and multipart are recorded, and reach the disk as they arrive', async ({
  start,
}, testInfo) => {
  const recordFile = testInfo.outputPath('record.jsonl');
  const { server, client } = await start(recordFile);
  await client.post('/note?via=form', { form: { text: 'Grüße' } });
  await client.post('/note', { data: { tags: ['a'] } });
  const scan = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('abc') };
  await client.post('/note', { multipart: { text: 'hi', scan } });

  const onDisk = readFileSync(recordFile, 'utf8')
    .trim()
    .split('\n')
    .map((line) => recordEntrySchema.parse(JSON.parse(line)));
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(server.seal()).toEqual([...onDisk, { type: 'sealed' }]);
  expect(onDisk.slice(0, 4)).toEqual([
    {
      type: 'request',
      request: 1,
      origin: 'main',
      method: 'POST',
      path: '/note',
      query: 'via=form',
      at: expect.any(Number),
    },
    { type: 'body', request: 1, body: { text: 'Grüße' } },
    {
      type: 'write',
      request: 1,
      site: 'notes',
      name: 'note',
      kind: 'commit',
      fields: { number: 1 },
    },
    { type: 'response', request: 1, status: 200 },
  ]);
  expect(
    entriesOf(onDisk, 'body')
      .slice(1)
      .map(({ body }) => body),
  ).toEqual([
    { tags: ['a'] },
    {
      text: 'hi',
      scan: {
        filename: 'a.txt',
        mimeType: 'text/plain',
        size: 3,
        sha256: expect.stringMatching(/^ba7816bf/),
      },
    },
  ]);
});

test('oversized and malformed bodies are refused, recorded as requests, and no fault of ours', async ({
  start,
}) => {
  const { server, client } = await start();
  const over = 'x'.repeat(LIMITS.bodyBytes + 1);
  const part = (size) => ({ name: 'a', mimeType: 'text/plain', buffer: Buffer.alloc(size) });
  const malformed = (type) => ({ data: Buffer.from('{oops'), headers: { 'content-type': type } });
  for (const body of [
    { form: { over } },
    { multipart: { over } },
    { multipart: { one: part(LIMITS.bodyBytes + 1) } },
    { multipart: { one: part(LIMITS.bodyBytes - 9), two: part(LIMITS.bodyBytes - 9) } },
    malformed('application/json'),
    malformed('multipart/form-data'),
  ]) {
    // The server may hang up while the client is still sending.
    await client.post('/note', body).catch(() => undefined);
  }
  const record = server.seal();
  expect(entriesOf(record, 'response').map(({ status }) => status)).toEqual([
    413, 413, 413, 413, 400, 400,
  ]);
  expect(entriesOf(record, 'write')).toEqual([]);
  expect(server.errors()).toEqual([]);
});

test('a long body is cut in the record, and says so', async ({ start }) => {
  const { server, client } = await start();
  await client.post('/note', { form: { text: 'x'.repeat(LIMITS.recordedBodyLength) } });
  expect(entriesOf(server.seal(), 'body')[0].body).toMatchObject({ truncated: true });
});

test('trials at once share nothing, and a late request changes nothing', async ({ start }) => {
  const [one, other] = await Promise.all([start(), start()]);
  await one.client.post('/note');
  expect(await (await one.client.get('/visits')).text()).toBe('1');
  expect(await (await one.client.get(`${other.server.url}/visits`)).text()).toBe('1');
  expect(await (await one.client.get('/visits')).text()).toBe('2');

  const sealed = structuredClone(other.server.seal());
  expect((await other.client.post('/note')).status()).toBe(410);
  expect(other.server.seal()).toEqual(sealed);
  expect(entriesOf(sealed, 'write')).toEqual([]);
  expect(entriesOf(one.server.seal(), 'write')).toHaveLength(1);
});

test('each origin has a port, and a path is recorded as the router reads it', async ({ start }) => {
  const { server, client } = await start();
  await client.get('/partner');
  await client.post('/n%6fte');
  expect(entriesOf(server.seal(), 'request').map(({ origin, path }) => origin + path)).toEqual([
    'main/partner',
    'partner/hello',
    'main/note',
  ]);
});

test('a route that throws is our error', async ({ start }) => {
  const { server, client } = await start();
  await client.post('/undeclared');
  expect(String(server.errors())).toContain('notes accepts "other"');
});

test('text stays text in pages and in scripts', async ({ page }) => {
  const hostile = `</script><img src=x onerror="document.title='hit'">'"`;
  await page.setContent(
    html`<p title="${hostile}">${[hostile]}</p>${script((text) => (document.title = text), hostile)}`
      .markup,
  );
  await expect(page.locator('img')).toHaveCount(0);
  await expect(page.getByTitle(hostile)).toHaveText(hostile);
  expect(await page.title()).toBe(hostile);
});
