import { expect } from '@playwright/test';
import { stepSchema } from '../../../src/steps/step.ts';
import { runPlanner } from '../../../src/agent/planner/run-planner.ts';
import { test } from '../support/pages.ts';

// What the adapters rest on. Each action is tested by itself in `loop/actions.test.ts`.

const PAGE = `<title>Shop</title><input aria-label="Search">
  <button onclick="document.body.append('Added')">Add the kettle</button><button>Delete account</button>
  <a href="/help">Help</a><a href="http://other.example/">Partner</a><button disabled>Pay</button>`;

async function observe(page, more = {}) {
  let seen;
  const next = ({ observation }) => ((seen = observation), { action: 'finish' });
  await runPlanner(page, { next, ...more }, { goal: 'Add the kettle' });
  return seen;
}

const scripted = (...decisions) => ({ next: ({ history }) => decisions[history.length] });
const ADD = { action: 'click', target: { role: 'button', name: 'Add the kettle' } };

test('observation bundles have the address, title, tabs, refs, boxes and a screenshot', async ({
  page,
  serve,
}) => {
  await serve(PAGE);
  const { url, title, tabs, snapshot, boxes, screenshot } = await observe(page, {
    screenshots: true,
  });
  const [, ref] = /button "Add the kettle" \[ref=(\w+)\]/.exec(snapshot);
  expect({ url, title, tabs }).toEqual({
    url: page.url(),
    title: 'Shop',
    tabs: [{ url, title, active: true }],
  });
  expect(boxes[ref].x).toBeCloseTo((await page.getByText('Add the kettle').boundingBox()).x, -1);
  expect(screenshot.toString('hex', 0, 2)).toBe('ffd8');
});

test('candidate actions are ranked by the goal, and carry their risks', async ({ page, serve }) => {
  await serve(PAGE);
  const { candidates } = await observe(page);
  expect(candidates.map(({ name, action, risks }) => [name, action, ...risks].join(' '))).toEqual([
    'Add the kettle click',
    'Search fill',
    'Delete account click destructive',
    'Help click',
    'Partner click cross-origin',
  ]);
});

test('action breadth reaches to going back and to tabs', async ({ page, serve }) => {
  expect(stepSchema.options.map(({ shape }) => shape.action.value).join(' ')).toBe(
    'click fill select check press hover drag upload download scroll navigate back switchTab closeTab wait',
  );
  await serve('<a href="/help" target="_blank">Help</a>', { '/help': 'Answers' });
  const planner = scripted(
    { action: 'click', target: { role: 'link', name: 'Help' }, expect: { tabs: 2 } },
    { action: 'switchTab', expect: { text: 'Answers' } },
    { action: 'navigate', url: '/other', expect: { url: '/other' } },
    { action: 'back', expect: { text: 'Answers' } },
    { action: 'closeTab' },
    { action: 'finish' },
  );
  expect(await runPlanner(page, planner, { goal: '', recovery: false })).toMatchObject({
    status: 'done',
  });
});

test('the planner loop ends with an answer, or when a budget is spent', async ({ page, serve }) => {
  await serve(PAGE);
  const finish = { action: 'finish', message: 'In the basket' };
  expect(await runPlanner(page, scripted(ADD, finish), { goal: '' })).toMatchObject({
    status: 'done',
    message: finish.message,
  });
  expect(
    await runPlanner(page, { ...scripted(ADD, finish), maxSteps: 1 }, { goal: '' }),
  ).toMatchObject({ status: 'gave-up' });
  expect(
    await runPlanner(page, { next: () => new Promise(() => {}), maxMs: 50 }, { goal: '' }),
  ).toMatchObject({ status: 'gave-up' });
});

test('the timeline keeps each step in order, with its thought and what went wrong', async ({
  page,
  serve,
}) => {
  await serve(PAGE);
  const planner = scripted(
    { ...ADD, thought: 'It is wanted.' },
    { action: 'click', ref: 'e99' },
    { action: 'finish' },
  );
  const { timeline } = await runPlanner(page, planner, { goal: '' });
  expect(timeline).toMatchObject([
    {
      url: page.url(),
      action: { type: 'click', target: 'button "Add the kettle"' },
      thought: 'It is wanted.',
      problem: undefined,
    },
    { problem: 'the page has no ref e99' },
    { description: 'finish: done' },
  ]);
  expect(timeline[0].at).toBeLessThanOrEqual(timeline[1].at);
});
