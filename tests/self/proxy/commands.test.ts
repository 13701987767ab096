import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium, expect } from '@playwright/test';
import { openEnv } from '../../../src/env/index.ts';
import { filesIn } from '../../../src/util/files-in.ts';
import { outcomesOf, pruefstand, workFolder } from '../support/processes.ts';
import { SESSION } from './shop.mjs';
import { test } from './support.ts';

const SHOP = `node ${path.join(import.meta.dirname, 'shop.mjs')}`;
const RUN = ['run', '--suite', 'app', '--project', 'recovery-on'];
const PASSWORD = 'plum-kettle-9';

function write(name, text) {
  mkdirSync(path.dirname(workFolder(name)), { recursive: true });
  writeFileSync(workFolder(name), text);
}

function writeTask(name, isolation, rest) {
  write(
    `pruefstand/tasks/app/shop/${name}.ts`,
    `import { answer, commit, defineTask, number, proxySite, text } from 'pruefstand';
    export default defineTask({
      site: proxySite({ name: 'shop', ${isolation}, writes: {
        'sign-in': { kind: 'session', path: '/login' }, order: { kind: 'commit', path: '/orders' } } }),
      data: ({ random }) => ({ given: { item: random.code(6), password: '${PASSWORD}' } }),
      goal: ({ item, password }) => \`Sign in with \${password}, and order \${item}.\`,
      checks: ({ given }) => [commit('order', { item: text(given.item) })],
      ${rest}
    });`,
  );
}

const PLAN = `async plan({ given, step }) {
  await step.fill('Item', given.item);
  await step.fill('Message', 'soon');
  await step.click('Order', { text: '1 orders' });
}`;

test('workers and the rehearsal take turns at a running app @slow', async ({ shop }) => {
  shop.server.on('request', ({ url }) => url === '/reset' && (shop.orders.length = 0));
  writeTask('order', `url: '${shop.url}', reset: ({ url }) => fetch(url + '/reset')`, PLAN);
  const { run, output } = await pruefstand([
    ...RUN,
    '--seeds',
    '0-1',
    '--fault',
    'modal',
    '--workers',
    '2',
  ]);
  expect(outcomesOf(run), output).toEqual(Array(4).fill('passed'));
  // Each plan waits for "1 orders", which it sees only if it has the app to itself.
  expect(run.trials.map(({ report }) => report.status)).toEqual(Array(4).fill('done'));
  expect(shop.seen.filter(({ url }) => url === '/reset')).toHaveLength(6);
  for (const runs of [
    ['out', 'out'],
    ['out', 'out', 'out'],
  ])
    expect((await pruefstand(['compare', ...runs])).output.replace(/\s+/g, ' ')).toContain(
      'concerns these tasks on these apps only',
    );

  const audit = await pruefstand(['audit', '--suite', 'app']);
  expect(audit.output).toMatch(/mutant.*order\.note is/);
  expect(audit.output).not.toMatch(/order\.(?:next|csrf)|control|unsolvable/);
});

test('no file of a run holds a password or a cookie, and a task without a plan says so @slow', async () => {
  writeTask('order', `command: '${SHOP}'`, "start: '/login',");
  write(
    'agent.ts',
    `export default { name: 'chatty', async run({ goal, page }) {
      const [, password, item] = /with (.+), and order (.+)\\./.exec(goal);
      await page.getByLabel('Key word').fill(password);
      await page.getByRole('button').click();
      await page.getByLabel('Item').fill(item);
      await page.getByLabel('Message').fill(password);
      await page.getByRole('button').click();
      await page.getByRole('button').waitFor({ state: 'detached' });
      console.log(goal, await page.context().cookies());
      return { status: 'done', message: goal };
    } };`,
  );
  const { run, output } = await pruefstand([...RUN, '--agent', './agent.ts']);
  expect(outcomesOf(run), output).toEqual(['passed']);
  expect(output.replace(/\s+/g, ' ')).toContain('nobody has shown it solvable');
  const files = filesIn(workFolder('out'));
  expect(
    files.filter((file) => /stdout|trajectory|record/.test(file)).length,
  ).toBeGreaterThanOrEqual(3);
  expect(
    files.filter((file) =>
      [PASSWORD, SESSION].some((secret) => readFileSync(file).includes(secret)),
    ),
  ).toEqual([]);
  const rescored = await pruefstand(['rescore', 'out', '--out', 'again'], {
    env: { PRUEFSTAND_OUT: 'again' },
  });
  expect(outcomesOf(rescored.run), rescored.output).toEqual(['passed']);
});

test("a failed trial leaves no password in Playwright's own files @slow", async () => {
  writeTask(
    'order',
    `command: '${SHOP}'`,
    "start: '/login', plan: ({ given, step }) => step.fill('Key word', given.password),",
  );
  const { run, output } = await pruefstand(RUN);
  expect(outcomesOf(run), output).toEqual(['failed']);
  const files = filesIn(workFolder()).filter((file) => !file.includes('/pruefstand/tasks/'));
  expect(files.filter((file) => file.includes('playwright-report'))).not.toEqual([]);
  expect(files.filter((file) => readFileSync(file).includes(PASSWORD))).toEqual([]);
});

test('an app that does not start is an error with its log, with or without a fault @slow', async () => {
  writeTask('order', "command: 'echo no database; exit 1'", PLAN);
  const { run, status } = await pruefstand([...RUN, '--fault', 'modal']);
  expect([status, outcomesOf(run)]).toEqual([3, ['error', 'error']]);
  for (const { failure } of run.trials) expect(failure).toContain('no database');
});

test('an answer counts from a command, from the env and from serve @slow', async () => {
  writeTask('count', `command: '${SHOP}'`, 'checks: () => [answer(number(7))],');
  const { run, output } = await pruefstand([
    ...RUN,
    '--agent-command',
    `echo '{"status":"done","answer":"7"}'`,
  ]);
  expect(outcomesOf(run), output).toEqual(['passed']);

  const env = await openEnv({ tasksDir: workFolder('pruefstand/tasks') });
  for (const [answer, reward] of [
    [7, 1],
    [8, 0],
  ]) {
    await env.reset({ task: 'app/shop/count' });
    expect((await env.step({ action: 'finish', answer })).reward).toBe(reward);
  }
  await env.close();

  const serve = pruefstand(['serve', '--suite', 'app']);
  await expect.poll(() => serve.seen.output).toContain('Start:');
  const [, origin, query] = /Index: (\S+)\/(\?\S+)/.exec(serve.seen.output);
  const post = async (place, body) =>
    (
      await fetch(origin + place + query, { method: 'POST', body: new URLSearchParams(body) })
    ).json();
  const { id } = await post('/trials', { task: 'app/shop/count' });
  expect((await post(`/trials/${id}/end`, { answer: '7' })).outcome).toBe('passed');
  serve.child.kill('SIGINT');
  await serve;
});

async function record(args, chore) {
  const recording = pruefstand(['record', '--headless', ...args]);
  await expect.poll(() => recording.seen.output).toContain('Do the chore');
  const browser = await chromium.connectOverCDP(/CDP: (\S+)/.exec(recording.seen.output)[1]);
  await chore(browser.contexts()[0].pages()[0]);
  recording.child.kill('SIGINT');
  return recording;
}

test('a recorded chore passes as it was written, and its checks can fail @slow', async ({
  shop,
}) => {
  const item = "tea `${1}` 'n' \\ cake";
  const recorded = await record(['--url', `${shop.url}/login`], async (page) => {
    await page.getByLabel('User').fill('ann');
    await page.getByLabel('Key word').fill(PASSWORD);
    await page.getByLabel('Key word').press('Enter');
    await page.getByLabel('Item').fill('sold out');
    await page.getByLabel('Message').fill('later');
    await page.getByRole('button').click();
    await page.getByText('Sold out.').waitFor();
    await page.getByLabel('Item').pressSequentially(item);
    await page.getByLabel('Message').fill('soon');
    await page.getByText('Open daily.').click();
    await page.getByLabel('Gift wrap').uncheck();
    await page.getByRole('button').click();
    await page.getByText('Thank you').waitFor();
  });
  expect(recorded.output).toMatch(/Set CHORE_PASSWORD[^]*run: CHORE_PASSWORD=… npx/);
  const file = workFolder('pruefstand/tasks/app/recorded/chore.ts');
  const task = readFileSync(file, 'utf8');
  for (const check of ['item: text(given.item)', 'wrap: absent()', "shop_id: text('7')"])
    expect(task).toContain(check);
  expect(task).not.toMatch(/plum|csrf|sold out|later/);

  expect((await pruefstand(RUN)).output).toContain('CHORE_PASSWORD is not set');
  const env = { CHORE_PASSWORD: PASSWORD };
  const { run, output } = await pruefstand(RUN, { env });
  expect([outcomesOf(run), shop.orders], output).toEqual([['passed'], [item, item]]);
  expect(run.trials[0].notes).toEqual([expect.stringContaining('Nothing resets')]);
  writeFileSync(file, task.replace("'Item', given.item", "'Item', 'coffee'"));
  const wrong = await pruefstand(RUN, { env: { ...env, PRUEFSTAND_OUT: 'wrong' } });
  expect(wrong.run.trials[0].failure).toContain('differs in item');
  expect((await pruefstand(['record', '--url', shop.url, '--name', 'chore'])).output).toContain(
    'already',
  );
});

test('record refuses a far host, and writes nothing of a chore without a write @slow', async () => {
  expect((await pruefstand(['record', '--url', 'https://shop.example'])).output).toContain(
    '--allow-host shop.example',
  );
  const { status, output } = await record(['--command', SHOP], (page) =>
    page.getByLabel('Item').fill('tea'),
  );
  expect([status, filesIn(workFolder())], output).toEqual([2, []]);
});
