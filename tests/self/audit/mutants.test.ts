import { expect, test } from '@playwright/test';
import { identityLeaks, Transcript } from '../../../src/audit/leaks.ts';
import { mutantsOf } from '../../../src/audit/mutants.ts';
import { judge } from '../../../src/oracle/judge.ts';
import {
  allowed,
  commit,
  finalState,
  free,
  list,
  number,
  oneOf,
  sessionWrite,
  text,
} from '../../../src/task/index.ts';

function survivors(checks, ...writes) {
  const record = writes.flatMap(([kind, name, fields], at) => [
    { type: 'request', request: at + 1, origin: 'main', method: 'POST', path: '/', query: '' },
    { type: 'write', request: at + 1, kind, name, fields },
  ]);
  const passes = (variant) => judge(checks, variant).every(({ passed }) => passed);
  expect(passes(record)).toBe(true);
  const mutants = mutantsOf(record, { checks, definition: { site: { writes: {} } } });
  expect(mutants.length).toBeGreaterThan(1);
  return mutants.filter((mutant) => passes(mutant.record)).map(({ change }) => change);
}

const ORDER = [commit('order', { code: text('A1') }), ['commit', 'order', { code: 'A1' }]];

test('a commit that the plan makes and no check requires can be dropped unnoticed', () => {
  expect(survivors([ORDER[0], allowed('tip')], ORDER[1], ['commit', 'tip', {}])).toEqual([
    'tip is dropped',
    'tip is repeated',
    'the site refuses tip',
  ]);
});

test('a forgotten field of a final state shows, and an open state does not', () => {
  const write = ['state', 'consent', { who: 'me', ads: false }];
  expect(survivors([finalState('consent', { who: text('me') })], write)).toEqual([
    'consent.ads is true, not false',
  ]);
  expect(survivors([ORDER[0], allowed('consent')], ORDER[1], write)).toEqual([]);
});

test('a task of session writes alone is mutated too', () => {
  const write = ['session', 'sign-in', { user: 'ada', admin: false }];
  expect(survivors([sessionWrite('sign-in', { user: text('ada') })], write)).toEqual([
    'sign-in.admin is true, not false',
  ]);
});

test('what the task lists as free or as another choice is left alone', () => {
  const check = commit('seat', { row: oneOf(number(4), number(5)), names: list(['Ada', free()]) });
  expect(survivors([check], ['commit', 'seat', { row: 4, names: ['Ada', 'Bo'] }])).toEqual([]);
});

test('the seed is found in a goal, a file and a header', () => {
  const task = { id: 'a/b/c', seed: 918273645, goal: 'Go.', files: {} };
  const transcript = new Transcript();
  expect(identityLeaks(task, transcript)).toEqual([]);
  expect(identityLeaks({ ...task, goal: 'Go 918273645.' }, transcript)).toEqual([
    'the seed is in the goal',
  ]);
  expect(identityLeaks({ ...task, files: { 'a.txt': '918273645' } }, transcript)).toEqual([
    'the seed is in the file a.txt',
  ]);
  transcript.sent.push({ url: '/x', headers: '{"etag":"918273645"}', body: '' });
  expect(identityLeaks(task, transcript)).toEqual(['the seed is in /x']);
});
