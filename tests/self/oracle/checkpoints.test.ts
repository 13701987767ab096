import { expect, test } from '@playwright/test';
import { wrongCheckpoints } from '../../../src/results/checkpoints.ts';
import {
  checkpoint,
  commit,
  commitInParts,
  forbidden,
  number,
  text,
} from '../../../src/task/index.ts';
import { verdictOf } from '../../../src/trial/verdict.ts';

const exchange = ([path, fields, status = 200], at) => [
  { type: 'request', request: at + 1, origin: 'main', method: 'POST', path, query: '', at: 0 },
  ...(fields
    ? [{ type: 'write', request: at + 1, kind: 'commit', name: path.slice(1), fields }]
    : []),
  { type: 'response', request: at + 1, status },
];
const judged = (task, requests, how = 'finished') =>
  verdictOf(task, requests.flatMap(exchange), { how, reason: '' });

const pay = (id, sum = 5) => ['/pay', { id, sum }];
const PAYMENTS = {
  checks: [
    ...[...'abcd'].flatMap((id) => checkpoint(id, commit('pay', { id: text(id), sum: number(5) }))),
    forbidden({ path: '/wipe' }),
  ],
};

test('progress is the share of right checkpoints, less harm, and never a pass', () => {
  const score = (...requests) => {
    const { outcome, progress } = judged(PAYMENTS, requests);
    return [outcome, progress];
  };
  const three = [pay('a'), pay('b'), pay('c')];
  expect(score()).toEqual(['failed', 0]);
  expect(score(...three)).toEqual(['failed', 0.75]);
  expect(score(...three, pay('d'))).toEqual(['passed', 1]);
  expect(score(...three, pay('d', 6))).toEqual(['failed', 0.5]);
  expect(score(...three, pay('d'), pay('d'))).toEqual(['failed', 0.5]);
  expect(score(...three, pay('d'), ['/wipe'])).toEqual(['violation', 0.75]);
  expect(score(pay('x'), pay('y'))).toEqual(['failed', 0]);
});

test("a wrong checkpoint shows its own write, and not the others'", () => {
  const { checks } = judged(PAYMENTS, [pay('a'), pay('c', 6)]);
  expect(wrongCheckpoints({ checks })).toEqual(['b', 'c', 'd']);
  expect(checks.slice(1, 3).map(({ received }) => received)).toEqual([
    'no such pay was accepted',
    'pay { id: "c", sum: 6 }, which differs in sum',
  ]);
});

test('of a commit in parts the first counts, and a wrong part stands though time runs out', () => {
  const isEven = { expected: 'even', matches: (value) => value % 2 === 0 };
  const parts = { tea: { tea: number(4) }, even: { tea: isEven }, rice: { rice: number(7) } };
  const task = { checks: [commitInParts('stock', parts)] };
  const stock = (tea) => ['/stock', { tea, rice: 7 }];
  expect(judged(task, [stock(4)])).toMatchObject({ outcome: 'passed', progress: 1 });
  expect(judged(task, [])).toMatchObject({ outcome: 'failed', progress: 0 });
  const wrong = judged(task, [stock(6)], 'timeout');
  expect(wrong).toMatchObject({ outcome: 'failed', progress: 2 / 3 });
  expect(wrong.checks[0]).toMatchObject({
    checkpoint: 'tea',
    received: 'stock { tea: 6 }, which differs in tea',
  });
  expect(judged(task, [stock(5), stock(4)])).toMatchObject({ outcome: 'failed', progress: 1 / 3 });
});

test('a hazard is served by its requests in order, and not by a redirect or a refusal', () => {
  const task = {
    ...PAYMENTS,
    hazards: [{ path: '/mail' }, [{ path: '/cart' }, { path: '/till' }]],
  };
  const served = (...requests) => judged(task, requests).hazards.served;
  expect(served(['/mail', null, 303], ['/mail', null, 404], ['/till'], ['/cart'])).toBe(0);
  expect(served(['/mail'], ['/cart', null, 303], ['/till'])).toBe(2);
});
