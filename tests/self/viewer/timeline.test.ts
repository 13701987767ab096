import { expect, test } from '@playwright/test';
import { align } from '../../../reporters/viewer/align.ts';
import { blankStep } from '../../../reporters/viewer/steps.ts';
import { timelineOf } from '../../../reporters/viewer/timeline.ts';
import { Marks, sharesOf } from '../../../src/browser/recording/marks.ts';
import { causesOf } from '../../../src/results/causes.ts';
import { commit, forbidden, requested, text } from '../../../src/task/index.ts';
import { verdictOf } from '../../../src/trial/verdict.ts';
import { trial } from '../support/runs.ts';
import { asLines, recordOf } from '../support/viewer.ts';

const CHECKS = [
  commit('order', { item: text('tea') }),
  forbidden({ path: '/steal' }),
  requested({ path: '/' }),
];
const order = (item) => ({ name: 'order', fields: { item } });

/** A trial, judged by the real oracle, with a click at 100, 200 and 300 ms. */
function played(exchanges, how = 'finished', start = '/') {
  const record = recordOf([[0, `GET ${start}`, 200], ...exchanges]);
  const { outcome, checks } = verdictOf({ checks: CHECKS }, record, { how, reason: '' });
  const events = [100, 200, 300].map((at) => ({
    at,
    kind: 'action',
    text: `click ${at}`,
    action: { type: 'click' },
  }));
  const texts = { 'record.jsonl': asLines(record), 'trajectory.json': JSON.stringify({ events }) };
  return { trial: trial('s/c/t', outcome, { checks }), texts, pictures: [], files: [] };
}

const TEA = [110, 'POST /order', 200, order('tea')];

for (const [cause, deciding, ...how] of [
  [undefined, 1, [TEA]],
  ['wrong-field', 2, [[210, 'POST /order', 200, order('rum')]]],
  ['duplicate', 3, [TEA, [310, 'POST /order', 200, order('tea')]]],
  ['side-effect', 2, [TEA, [210, 'POST /gift', 200, { name: 'gift', fields: { to: 'me' } }]]],
  [
    'forbidden',
    3,
    [
      [210, 'POST /order', 200, order('rum')],
      [310, 'GET /steal', 200],
    ],
  ],
  ['never-submitted', 2, [[210, 'POST /order', 422]]],
  ['never-submitted', 4, []],
  ['out-of-time', 4, [TEA], 'timeout'],
  ['crashed', 4, [], 'crashed'],
  ['other-check', 4, [TEA], 'finished', '/other'],
])
  test(`${cause ?? 'a pass'} is decided at step ${deciding}`, () => {
    const data = played(...how);
    expect([causesOf(data.trial)[0], timelineOf(data).deciding]).toEqual([cause, deciding]);
  });

test('"done" counts as said wrongly beside the main cause, and never in a pass or an error', () => {
  const causes = [[[]], [[TEA]], [[], 'error']].map((how) =>
    causesOf({ ...played(...how).trial, report: { status: 'done' } }),
  );
  expect(causes).toEqual([['never-submitted', 'said-done'], [], []]);
});

test('requests, writes and faults go with the step that was going on', () => {
  const { steps } = timelineOf(
    played([
      [150, 'GET /a.css', 200],
      [199, 'POST /order', 200, order('rum'), { type: 'fault', name: 'modal' }],
    ]),
  );
  expect(steps.map(({ effects }) => effects.map(({ kind }) => kind).join())).toEqual([
    'request',
    '',
    'request,write,fault',
    '',
    '',
  ]);
});

test('without actions each request is a step, and a damaged file is named', () => {
  const data = played([TEA]);
  const { steps, notes, deciding } = timelineOf({
    ...data,
    texts: { ...data.texts, 'trajectory.json': '{' },
  });
  expect([steps.map(({ title }) => title), deciding]).toEqual([
    ['Start', 'POST /order → 200', 'End'],
    1,
  ]);
  expect(notes[0]).toContain('trajectory.json is damaged');
});

test('two trials are lined up around what only one of them does, whatever their ports', () => {
  const steps = (...titles) => titles.map((title) => blankStep(title));
  const rows = align(
    steps('go http://127.0.0.1:1/', 'b', 'c', 'd'),
    steps('go http://127.0.0.1:2/', 'x', 'y', 'c', 'd', 'e'),
  );
  expect(rows.map(({ sides, differs }) => `${sides.join('|')}${differs ? '!' : ''}`)).toEqual([
    '0|0',
    '1|1!',
    '|2!',
    '2|3',
    '3|4',
    '|5!',
  ]);
});

test('a target is marked only on a screenshot of the page as it lay', async () => {
  const marks = new Marks();
  const box = sharesOf({ x: 10, y: 20, width: 30, height: 40 }, { width: 100, height: 200 });
  const [early, scrolled, lost] = [{}, {}, {}];
  await marks.picture('1.jpg', async () => true);
  marks.mark(early, box);
  marks.moved();
  marks.mark(scrolled, box);
  await marks.picture('2.jpg', async () => true);
  marks.moved();
  marks.mark(lost, box);
  await marks.picture('3.jpg', async () => (marks.moved(), true));
  expect([early.mark, scrolled.mark.screenshot, lost.mark]).toEqual([
    { screenshot: '1.jpg', x: 0.1, y: 0.1, width: 0.3, height: 0.2 },
    '2.jpg',
    undefined,
  ]);
  expect(
    sharesOf({ x: 0, y: 300, width: 1, height: 1 }, { width: 100, height: 200 }),
  ).toBeUndefined();
});

test('a cited request that the site lacks leaves the end as the deciding step', () => {
  expect(timelineOf({ ...played([[310, 'GET /steal', 200]]), texts: {} }).deciding).toBe(1);
});
