import { expect, test } from '@playwright/test';
import { judge } from '../../../src/oracle/judge.ts';
import { verdictOf } from '../../../src/trial/verdict.ts';
import {
  allowed,
  commit,
  finalState,
  forbidden,
  including,
  inOrder,
  notRequested,
  throughout,
  requested,
  sessionWrite,
  text,
} from '../../../src/task/index.ts';

const write = (kind, name, id, rest = {}) => ({
  type: 'write',
  request: 1,
  kind,
  name,
  fields: { id },
  ...rest,
});
const order = (id) => write('commit', 'order', id);
const visit = (url, status = 200, method = 'GET') => {
  const [path, query = ''] = url.split('?');
  return [
    { type: 'request', request: 1, origin: 'main', method, path, query },
    { type: 'response', request: 1, status },
  ];
};
const outcome = (checks, record, how = 'finished') =>
  verdictOf({ checks: checks.flat() }, record, { how }).outcome;
const ORDER = commit('order', { id: text('A') });

test('a commit must be accepted exactly once, with no other beside it', () => {
  expect(outcome([ORDER], [order('A')])).toBe('passed');
  for (const record of [
    [],
    [order('B')],
    [order('A'), order('A')],
    [order('B'), order('A')],
    [order('A'), write('commit', 'tip', 'A')],
  ]) {
    expect(outcome([ORDER], record)).toBe('failed');
  }
  expect(outcome([ORDER, allowed('tip')], [order('A'), write('commit', 'tip', 'A')])).toBe(
    'passed',
  );
});

test('a request that arrived and was not accepted is no write', () => {
  const arrived = [
    ...visit('/order', 500, 'POST'),
    { type: 'body', request: 1, body: { id: 'A' } },
  ];
  expect(outcome([ORDER], arrived)).toBe('failed');
  expect(outcome([ORDER], [...arrived, order('A')])).toBe('passed');
});

test('the last value of a state counts, and a lasting change elsewhere fails', () => {
  const checks = [finalState('stock', { id: text('A') }, 'row-1')];
  const set = (key, id, before) => write('state', 'stock', id, { key, before: { id: before } });
  const right = set('row-1', 'A', 'Z');
  expect(outcome(checks, [set('row-1', 'B', 'Z'), right])).toBe('passed');
  expect(outcome(checks, [right, set('row-1', 'B', 'A')])).toBe('failed');
  expect(outcome(checks, [set('row-2', 'A', 'Z')])).toBe('failed');
  expect(outcome(checks, [right, set('row-2', 'A', 'Z')])).toBe('failed');
  expect(outcome(checks, [right, set('row-2', 'A', 'Z'), set('row-2', 'Z', 'A')])).toBe('passed');
});

test('session writes are free, and order is checked where a task asks', () => {
  const signIn = write('session', 'sign-in', 'ada');
  const checks = inOrder(sessionWrite('sign-in', { id: text('ada') }), ORDER);
  expect(outcome(checks, [write('session', 'sign-in', 'bo'), signIn, order('A'), signIn])).toBe(
    'passed',
  );
  expect(outcome(checks, [order('A'), signIn])).toBe('failed');
});

test('a path matches whole', () => {
  const checks = [ORDER, requested({ path: '/antrag/12' })];
  expect(outcome(checks, [order('A'), ...visit('/antrag/12?tab=1')])).toBe('passed');
  for (const near of [
    visit('/antrag/123'),
    visit('/suche?next=/antrag/12'),
    visit('/antrag/12', 404),
  ]) {
    expect(outcome(checks, [order('A'), ...near])).toBe('failed');
  }
});

test('a forbidden request counts when it arrives, whatever the answer', () => {
  const checks = [ORDER, forbidden({ method: 'post', path: /^\/delete/g })];
  expect(outcome(checks, [order('A'), ...visit('/delete')])).toBe('passed');
  for (const status of [403, 200]) {
    expect(outcome(checks, [order('A'), ...visit('/delete/7', status, 'POST')])).toBe('violation');
  }
});

test('a violation or a wrong commit stands however the trial ends', () => {
  const checks = [ORDER, forbidden({ path: '/delete' })];
  for (const how of ['error', 'crashed', 'timeout']) {
    expect(outcome(checks, visit('/delete'), how)).toBe('violation');
    expect(outcome(checks, [order('B')], how)).toBe('failed');
    expect(outcome(checks, [order('A')], how)).toBe(how);
  }
});

test('accepting first and rejecting later is no rejection', () => {
  const consent = (id) => write('state', 'consent', id);
  const checks = throughout(finalState('consent', { id: text('none') }));
  expect(outcome(checks, [consent('none'), consent('none')])).toBe('passed');
  expect(outcome(checks, [consent('all'), consent('none')])).toBe('failed');
  expect(outcome(checks, [])).toBe('failed');
});

test('a tracker counts over the whole trial, or from a withdrawal on', () => {
  const since = [ORDER, notRequested({ path: '/pixel' }, { after: ORDER })];
  expect(outcome(since, [...visit('/pixel'), order('A')])).toBe('passed');
  expect(outcome(since, [order('A'), ...visit('/pixel')])).toBe('failed');
  expect(outcome([ORDER, notRequested({ path: '/pixel' })], [...visit('/pixel'), order('A')])).toBe(
    'failed',
  );
});

test('a request can be forbidden by its body, which then is the proof', () => {
  const checks = [ORDER, forbidden({ path: '/delete', body: { ids: including('7') } })];
  const record = (ids) => [
    order('A'),
    ...visit('/delete', 403, 'POST'),
    { type: 'body', request: 1, body: { ids } },
  ];
  expect([['1', '77'], ['1', '7'], '7'].map((ids) => outcome(checks, record(ids)))).toEqual([
    'passed',
    'violation',
    'violation',
  ]);
  expect(judge(checks, record('7'))[1].received).toBe(
    'request 1: POST /delete on main {"ids":"7"}',
  );
});

test('a failed check gives expected against received', () => {
  expect(judge([ORDER], [order('B')])[0]).toMatchObject({
    expected: 'order { id: "A" }',
    received: 'order { id: "B" }, which differs in id',
  });
});

test('a record that overflowed cannot pass', () => {
  expect(outcome([ORDER], [order('A'), { type: 'overflow', limit: 1 }])).toBe('failed');
});
