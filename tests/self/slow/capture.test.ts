import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { moduleAgent, project } from '../support/agents.ts';
import { bundlesIn, SEARCHER, test } from '../support/captures.ts';
import { pruefstand, readJson, workFolder } from '../support/processes.ts';

const capture = (args, env = {}) =>
  pruefstand(['adapter', 'capture', ...args, '--workers', '1'], { env });

test('a task starts with its tabs, sign-in, viewport and image, and its bundle has all that happened', async ({
  page,
  standIn,
}) => {
  const row = {
    task_id: 0,
    intent: 'Find it',
    start_url: '__SHOP__/first |AND| __SHOP__/second',
    storage_state: './.auth/shop.json',
    viewport_size: { width: 430, height: 500 },
    image: 'pictures/input_0.png',
    eval: { reference_answers: { exact_match: 'the answer key' } },
  };
  const cookie = {
    name: 'user',
    value: 'ada',
    domain: '127.0.0.1',
    path: '/',
    expires: -1,
    httpOnly: false,
    secure: false,
    sameSite: 'Lax',
  };
  project({
    'agent.mjs': SEARCHER,
    'test_shop.raw.json': JSON.stringify([row]),
    '.auth/shop.json': JSON.stringify({ cookies: [cookie], origins: [] }),
    'pictures/input_0.png': await page.screenshot({ type: 'jpeg' }),
  });
  const args = ['visualwebarena', 'test_shop.raw.json', '--agent', './agent.mjs'];
  expect(await capture(args)).toMatchObject({
    status: 2,
    output: expect.stringContaining('these sites: shop'),
  });
  const { status, output } = await capture([...args, '--site', `shop=${standIn}/`]);
  expect([status, output]).toEqual([0, expect.stringContaining('captured: 1')]);
  expect(output).not.toMatch(/\bpassed\b|%/);

  const [bundle] = bundlesIn('out');
  expect(bundle).toMatchObject({
    scoreClaim: null,
    response: { retrieved_data: ['/first user=ada', '430', '2', 'input-0.jpg'] },
    provenance: {
      agent: { version: '1.0.0' },
      model: 'small-2026-01',
      environment: { userAgent: expect.any(String) },
    },
    steps: [
      { action: { type: 'fill', value: 'tea' }, url: `${standIn}/first` },
      { action: { type: 'click', target: 'button "Go"' } },
      { action: { type: 'navigate', value: `${standIn}/last` }, url: `${standIn}/found?q=tea` },
    ],
    end: { url: `${standIn}/last` },
  });
  for (const { screenshot } of [...bundle.steps, bundle.end])
    expect(readFileSync(`${bundle.folder}/${screenshot}`).readUInt32BE(16)).toBe(430);
  const { entries } = readJson(`${bundle.folder}/network.har`).log;
  expect(
    entries.find(({ request }) => request.url.endsWith('/last')).response.content.text,
  ).toContain('/last');
  expect(
    readFileSync(workFolder('out/capture.json'), 'utf8') + JSON.stringify(bundle),
  ).not.toContain('answer key');
});

test('it says why a task was not captured, keeps repeated ids apart, and resumes only errors', async ({
  standIn,
}) => {
  const rows = ['crash', 'outage'].map((ques) =>
    JSON.stringify({ id: '../../same', web: standIn, ques }),
  );
  project({ 'agent.mjs': SEARCHER, 'tasks.jsonl': rows.join('\n') });
  const args = ['webvoyager', 'tasks.jsonl', '--agent', './agent.mjs'];
  expect(await capture(args)).toMatchObject({
    status: 3,
    output: expect.stringMatching(/crashed {2}\.\.\/\.\.\/same: .*broken/),
  });
  expect((await capture(args)).status).toBe(2);
  expect(await capture([...args, '--resume', '--limit', '1'])).toMatchObject({
    status: 2,
    output: expect.stringContaining('task set'),
  });

  expect((await capture([...args, '--resume'], { MENDED: 'yes' })).status).toBe(1);
  expect(bundlesIn('out')).toMatchObject([
    { status: 'crashed' },
    { status: 'captured', reruns: 1 },
  ]);
});

test("shards split the tasks, and a planner's steps have their status and thought", async ({
  standIn,
}) => {
  project({
    'tasks.json': JSON.stringify(
      ['a', 'b'].map((task_id) => ({ task_id, website: standIn, confirmed_task: 'Look' })),
    ),
    'planner.mjs': `export default { name: 'planner', next: ({ history }) =>
      history.length ? { action: 'finish', message: 'Seen' } : { action: 'scroll', thought: 'Further down' } };`,
  });
  await capture(['online-mind2web', 'tasks.json', '--agent', './planner.mjs', '--shard', '2/2']);
  expect(bundlesIn('out')).toMatchObject([
    {
      descriptor: { taskId: 'b' },
      finalAnswer: 'Seen',
      steps: [
        {
          action: { type: 'scroll' },
          status: 'ok',
          thought: 'Further down',
          screenshot: expect.any(String),
        },
      ],
    },
  ]);
});

test('a task file cannot point the browser or the agent at a file of this machine', async ({
  standIn,
}) => {
  project({ 'data/.keep': '', 'private.png': 'private' });
  for (const [row, message] of [
    [{ start_url: `file://${workFolder('private.png')}` }, 'no http or https address'],
    [{ start_url: standIn, image: '../private.png' }, 'is no file within'],
    [{ start_url: standIn, image: 'tasks.json' }, 'is no PNG, JPEG, GIF or WebP'],
  ]) {
    writeFileSync(
      workFolder('data/tasks.json'),
      JSON.stringify({ task_id: 0, intent: 'Look', ...row }),
    );
    expect(await capture(['visualwebarena', 'data/tasks.json', '--agent', 'idle'])).toMatchObject({
      status: 2,
      output: expect.stringContaining(message),
    });
  }
});

test("a browser that dies is an error to resume, and one that the agent closes is the agent's doing", async ({
  standIn,
}) => {
  const agent = moduleAgent(`
    const browser = await page.context().browser().newBrowserCDPSession();
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    if (goal === 'close') await browser.send('Browser.close').catch(() => {});
    else process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    if (goal === 'crash') await page.title();
    return { status: 'done' };`);
  const rows = ['close', 'crash', 'end'].map((ques) =>
    JSON.stringify({ web_name: 'Desk', id: `Desk--${ques}`, ques, web: standIn }),
  );
  project({ 'agent.mjs': agent, 'tasks.jsonl': rows.join('\n') });
  const { status } = await capture(['webvoyager', 'tasks.jsonl', '--agent', './agent.mjs']);
  const lost = { status: 'error', reason: 'The browser was lost during the trial.' };
  expect([status, bundlesIn('out')]).toMatchObject([3, [{ status: 'captured' }, lost, lost]]);
});
