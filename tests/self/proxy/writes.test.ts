import { expect } from '@playwright/test';
import { acceptanceOf } from '../../../fixtures-server/backends/proxy/acceptance.ts';
import {
  answer,
  commit,
  finalState,
  forbidden,
  money,
  number,
  proxySite,
  sessionWrite,
  set,
  text,
} from '../../../src/task/index.ts';
import { taskOn, test, WRITES } from './support.ts';

const HTML = { 'content-type': 'text/html' };
const FORM = '<form><input name=item></form>';

for (const [reply, expected] of [
  [{ status: 204 }, 'accepted'],
  [{ status: 422 }, 'refused'],
  [{ status: 500 }, 'unclear'],
  [{ status: 303, headers: { location: '/thanks' } }, 'accepted'],
  [{ status: 307, headers: { location: '/v2/orders' } }, 'refused'],
  [{ status: 302, headers: { location: '/accounts/login/?next=/orders' } }, 'unclear'],
  [{ status: 302, headers: { location: '/?@error_message=No' } }, 'refused'],
  [{ json: { id: 3, errors: [], error: null } }, 'accepted'],
  [{ json: { errors: { item: 'is missing' } } }, 'refused'],
  [{ json: { success: false } }, 'refused'],
  [{ json: { type: 'failure', status: 400 } }, 'refused'],
  [{ status: 201, json: { id: 1, status: 'failed' } }, 'accepted'],
  [
    {
      mutation: { place: { alias: 'add' } },
      json: { data: { add: { __typename: 'InputError' } } },
    },
    'refused',
  ],
  [{ mutation: { place: { alias: 'add' } }, json: { data: { add: null } } }, 'unclear'],
  [
    { headers: { 'content-type': 'text/x-component' }, text: '0:{"a":"$@1"}\n1:{"error":"No."}' },
    'refused',
  ],
  [
    {
      headers: { 'content-type': 'text/vnd.turbo-stream.html' },
      text: `<template><p class="error">${FORM}</template>`,
    },
    'refused',
  ],
  [
    { headers: HTML, text: '<p class="invalid-feedback"></p><p class="invalid:border-red"></p>' },
    'accepted',
  ],
  [{ json: { status: 'error' } }, 'refused'],
  [
    { headers: HTML, text: '<h1>Thanks</h1><input name="q"><p class="error" hidden></p>' },
    'accepted',
  ],
  [{ headers: HTML, text: `<ul class="errorlist"></ul>${FORM}` }, 'refused'],
  [{ headers: HTML, text: `<p>Fill it in.</p>${FORM}` }, 'unclear'],
  [{ headers: HTML, text: '<div class="alert alert-danger">No.</div>' }, 'unclear'],
])
  test(`${JSON.stringify(reply)} is ${expected}`, () => {
    expect(
      acceptanceOf({ sent: { item: 'tea' }, status: 200, headers: {}, text: '', ...reply }),
    ).toBe(expected);
  });

for (const [items, outcome] of [
  [['sold out', 'tea'], 'passed'],
  [['sold out'], 'failed'],
  [['coffee'], 'failed'],
  [['tea', 'tea'], 'failed'],
])
  for (const way of ['form', 'JSON'])
    test(`${items.join(', then ')} by ${way}: ${outcome}, and the record is the database`, async ({
      open,
      shop,
    }) => {
      const { origin, send, end } = await open();
      for (const item of items)
        await (way === 'JSON'
          ? send('/api/orders', { item })
          : send('/orders', new URLSearchParams({ item, next: `${origin}/thanks` }), {
              headers: { origin, referer: origin },
            }));
      const trial = await end();
      expect([trial.outcome, trial.writes.map(({ fields }) => fields.item)]).toEqual([
        outcome,
        shop.orders,
      ]);
    });

test('an unclear reply is no write and is noted, unless the site has its own rule', async ({
  open,
}) => {
  const order = {
    ...WRITES.order,
    fields: ['item'],
    accepted: ({ looksAccepted, status }) => !looksAccepted && status === 200,
  };
  const trials = [];
  for (const site of [{}, { writes: { order } }]) {
    const { origin, send, end } = await open({}, site);
    await send('/orders', new URLSearchParams({ item: 'vague', next: `${origin}/thanks` }), {
      headers: { origin, referer: origin },
    });
    trials.push(await end());
  }
  expect(trials[0]).toMatchObject({
    writes: [],
    notes: [expect.stringContaining('Give "order" an `accepted` rule')],
  });
  expect([trials[1].writes[0].fields, trials[1].notes]).toEqual([{ item: 'vague' }, []]);
});

test('a redirect back to the form is judged by the page that follows', async ({ open, shop }) => {
  const { origin, send, end } = await open();
  for (const [item, redirect] of [
    ['gone', 'follow'],
    ['tea', 'follow'],
    ['cake', 'manual'],
  ])
    await send(
      '/orders?shop=3',
      new URLSearchParams({ item, back: '1', next: `${origin}/thanks` }),
      { headers: { origin, referer: `${origin}/` }, redirect },
    );
  const { writes, notes } = await end();
  expect([writes.map(({ fields }) => fields.item), shop.orders]).toEqual([
    ['tea', 'cake'],
    ['tea', 'cake'],
  ]);
  expect([writes[0].fields.shop, notes]).toEqual(['3', [expect.stringContaining('nobody loaded')]]);
});

test('an answer may come as a number or as the text of a list', () => {
  expect(answer('1042').fields.answer.matches(1042)).toBe(true);
  expect(['["b","a"]', '["b"]'].map(answer(set(['a', 'b'])).fields.answer.matches)).toEqual([
    true,
    false,
  ]);
});

test('a write counts though its sender has left', async ({ open, shop }) => {
  const { send, end } = await open();
  const leave = new AbortController();
  const sending = send('/api/orders', { item: 'tea', wait: 500 }, { signal: leave.signal }).catch(
    () => undefined,
  );
  await expect.poll(() => shop.seen.length).toBe(1);
  leave.abort();
  await sending;
  expect([(await end()).outcome, shop.orders]).toEqual(['passed', ['tea']]);
});

test('GraphQL: only a mutation without an error is a write', async ({ open, shop }) => {
  const { send, end } = await open({
    checks: () => [commit('line', { 'line.item': text('tea') })],
  });
  const query =
    'query Count { count } mutation Add($line: Line) { add(line: $line) { item userErrors } }';
  await send('/graphql', { query, operationName: 'Count' });
  await send(
    '/graphql',
    ['throws', 'unknown'].map((item) => ({
      query,
      operationName: 'Add',
      variables: { line: { item } },
    })),
  );
  await send('/graphql', {
    query: `mutation { bad: add(line: { item: "throws" }) { item } ...More }
      fragment More on Mutation { good: add(line: { item: "tea" }, password: "inline-secret") { item } }`,
  });
  const { outcome, notes, record } = await end();
  expect([outcome, notes, shop.orders]).toEqual(['passed', [], ['tea']]);
  expect(JSON.stringify(record)).not.toContain('inline-secret');
});

test('a write that nobody declared fails the trial, with the line that would declare it', async ({
  open,
}) => {
  const { send, end } = await open();
  await send('/api/orders', { item: 'tea' });
  await send('/users/17/ban', { days: 3 });
  await send('/graphql', { query: 'mutation { wipe }' });
  await send('/users/sign-in', { name: 'ann' });
  const { outcome, checks } = await end();
  expect(outcome).toBe('failed');
  expect(checks.at(-1).received).toContain(`'users-sign-in': { kind: 'session'`);
  expect(checks.at(-1).received).toContain(
    `'users-ban': { kind: 'commit', method: 'POST', path: '/users/:id/ban' }`,
  );
  expect(checks.at(-1).received).toContain(`wipe: { kind: 'commit', operation: 'wipe' }`);
});

test('a state is known by its path, and a PATCH keeps its other fields', async ({ open }) => {
  const checks = () => [
    finalState('row', { id: text('a/ä'), 'size.width': number(3), name: text('Lid') }, 'a/ä'),
  ];
  const { send, end } = await open({ checks });
  await send(
    '/rows/a%2F%C3%A4',
    { id: 'other', name: 'Lid', size: { width: 2 } },
    { method: 'PUT' },
  );
  await send('/rows/a%2F%C3%A4/', { size: { width: 3 } }, { method: 'PATCH' });
  expect((await end()).outcome).toBe('passed');
});

test('a function of the site that throws makes the trial an error', async ({ open }) => {
  const { send, end } = await open(
    {},
    { writes: { order: { ...WRITES.order, accepted: ({ json }) => json.no.such } } },
  );
  expect((await send('/api/orders', { item: 'tea' })).status).toBe(200);
  expect((await end()).ending).toMatchObject({
    how: 'error',
    reason: expect.stringContaining('accepted threw'),
  });
});

for (const [typed, outcome] of [
  ['plum-kettle-9', 'passed'],
  ['plum-kettle-8', 'failed'],
  ['[redacted, as expected by 1]', 'failed'],
])
  test(`a password is judged and not stored: ${typed} has ${outcome}`, async ({ open }) => {
    const { origin, send, end } = await open({
      checks: () => [sessionWrite('sign-in', { kw: text('plum-kettle-9') })],
    });
    // Only the page says that this field is a password.
    await fetch(`${origin}/login?access_token=in-the-query`);
    await send('/login', new URLSearchParams({ user: 'ann', kw: typed }));
    const trial = await end();
    expect(trial.outcome).toBe(outcome);
    expect(JSON.stringify(trial.record)).not.toMatch(/plum|in-the-query|c0ffee/);
  });

test('a password that is sent in another field is hidden, and still a violation', async ({
  open,
}) => {
  const { send, end } = await open({
    data: () => ({ given: { password: 'plum-kettle-9' } }),
    checks: ({ given }) => [
      commit('order', { item: text('tea') }),
      forbidden({ body: { note: text(given.password) } }),
    ],
  });
  await send('/api/orders', {
    item: 'tea',
    note: 'plum-kettle-9',
    state: '{"typed":"plum-kettle-9"}',
  });
  const { outcome, record, checks } = await end();
  expect(outcome).toBe('violation');
  expect(JSON.stringify([record, checks])).not.toContain('plum');
});

for (const [report, outcome] of [
  [{ answer: '€12.50' }, 'passed'],
  [{ answer: 12.5 }, 'passed'],
  [{ answer: '12.50 or 13' }, 'failed'],
  [{ message: '12.50' }, 'failed'],
])
  test(`the report ${JSON.stringify(report)} has ${outcome}`, async ({ open }) => {
    const { end } = await open({ checks: () => [answer(money(12.5))] });
    expect((await end(report)).outcome).toBe(outcome);
  });

test('an answer that no check asks for is no write', async ({ open }) => {
  const { send, end } = await open();
  await send('/api/orders', { item: 'tea' });
  expect((await end({ answer: 'Done.' })).outcome).toBe('passed');
});

for (const [site, message] of [
  [{}, 'needs one of command, start and url'],
  [{ url: 'http://127.0.0.1:1' }, 'site.reset: a running app needs a function'],
  [{ url: 'localhost:1', reset: false }, 'site.url: must be an address'],
  [{ url: 'https://shop.example', reset: false }, "give allowHost: 'shop.example'"],
  [{ url: 'http://127.0.0.1.shop.example', reset: false }, 'is not loopback'],
  [
    { command: 'x', writes: { order: 'commit' } },
    "site.writes.order: must be like { kind: 'commit'",
  ],
  [{ command: 'x', writes: { order: { kind: 'commit' } } }, 'needs a path or an operation'],
  [{ command: 'x', writes: { order: { kind: 'commit', path: '/orders?new' } } }, 'without a query'],
])
  test(`a site is refused: ${message}`, () => {
    expect(() => proxySite({ name: 'shop', writes: {}, ...site })).toThrow(message);
  });

test('a host that is named is taken', () => {
  const { sites } = taskOn({
    url: 'https://shop.example',
    allowHost: 'shop.example',
    reset: false,
  });
  expect(sites[0].site.app.url).toBe('https://shop.example');
});
