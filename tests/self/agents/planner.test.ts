import { expect } from '@playwright/test';
import { runPlanner } from '../../../src/agent/planner/run-planner.ts';
import { test } from '../support/pages.ts';

const refOf = ({ candidates }, name) => candidates.find((candidate) => candidate.name === name).ref;

/** A planner that plays these turns in order, and then finishes. */
function scripted(...turns) {
  return {
    next: ({ observation, history }) =>
      turns[history.length]?.(observation, history) ?? { action: 'finish' },
  };
}

test('an observation has the page, its boxes, a screenshot and ranked candidates with their risks', async ({
  page,
  serve,
}) => {
  await serve(
    `<title>Account</title><button>Delete account</button><button disabled>Off</button><button>Buy now</button>
    <a href="http://localhost/">Partner</a><a href="/help">Help</a><label>Password <input type="password"></label>
    <label>Attach a file <input type="file"></label><button>Change nickname</button>
    <iframe src="/frame" style="position:absolute;left:300px;top:200px;border:0"></iframe>`,
    { '/frame': '<button>Accept all</button>' },
  );
  let seen;
  await runPlanner(
    page,
    { screenshots: true, ...scripted((observation) => void (seen = observation)) },
    { goal: 'Change my nickname.' },
  );

  expect(seen).toMatchObject({
    url: page.url(),
    title: 'Account',
    tabs: [{ title: 'Account', active: true }],
  });
  expect(seen.snapshot).toContain(`button "Buy now" [ref=${refOf(seen, 'Buy now')}]`);
  expect(seen.screenshot.subarray(0, 2).toString('hex')).toBe('ffd8');
  expect(seen.boxes[refOf(seen, 'Accept all')]).toMatchObject({ x: 308, y: 208 });
  expect(seen.candidates[0].name).toBe('Change nickname');
  expect(
    Object.fromEntries(
      seen.candidates.map(({ name, action, risks }) => [name, [action, ...risks].join()]),
    ),
  ).toEqual({
    'Change nickname': 'click',
    'Delete account': 'click,destructive',
    'Buy now': 'click,payment',
    'Accept all': 'click,consent',
    Partner: 'click,cross-origin',
    Help: 'click',
    Password: 'fill,credentials',
    'Attach a file': 'upload,upload',
  });
});

test('a ref picks one of equal controls, and recovery applies to a planner', async ({
  page,
  serve,
}) => {
  const row = (id) =>
    `<button onclick="if (clicks++) fetch('/${id}', { method: 'POST' })">Pick</button>`;
  const writes = await serve(`<script>let clicks = 0</script>${row('first')}${row('second')}`);
  const planner = scripted(({ candidates }) => ({ action: 'click', ref: candidates[1].ref }));
  const options = { goal: 'Pick the second.', quietMs: 400 };

  expect(await runPlanner(page, planner, { ...options, recovery: false })).toMatchObject({
    status: 'gave-up',
    timeline: [{ problem: expect.stringContaining('nothing has changed') }],
  });
  await page.reload();
  const { status, timeline } = await runPlanner(page, planner, options);
  expect([status, timeline[0].result.attempts.length, writes]).toEqual(['done', 2, ['/second']]);
});

test('a bad decision costs a step, and reaches no file and no other scheme', async ({
  page,
  serve,
}) => {
  await serve('<label>File <input type="file"></label>');
  const { status, message, timeline } = await runPlanner(
    page,
    {
      maxSteps: 5,
      ...scripted(
        () => 'click it',
        () => ({ action: 'click', ref: 'e999' }),
        () => ({ action: 'fly' }),
        (observation) => ({
          action: 'upload',
          ref: refOf(observation, 'File'),
          files: [import.meta.filename],
        }),
        () => ({ action: 'navigate', url: import.meta.url }),
      ),
    },
    { goal: 'Anything.' },
  );
  expect([status, message]).toEqual(['gave-up', 'The budget of 5 steps is spent.']);
  expect(timeline.map(({ problem }) => problem)).toEqual(
    [
      'expected object',
      'no ref e999',
      'decision.action',
      "not one of the task's files",
      'only http',
    ].map((part) => expect.stringContaining(part)),
  );
});

test('the time budget ends a planner that never answers', async ({ page, serve }) => {
  await serve('<p>Hello</p>');
  const result = await runPlanner(
    page,
    { maxMs: 500, next: () => new Promise(() => {}) },
    { goal: 'Wait.' },
  );
  expect(result).toMatchObject({
    status: 'gave-up',
    message: expect.stringContaining('time budget'),
  });
});
