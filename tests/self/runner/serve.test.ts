import { expect, test as base } from '@playwright/test';
import { outcomesOf, pruefstand, readJson, workFolder } from '../support/processes.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serving: async ({}, use) => {
    let running;
    await use(async (...args) => {
      running = pruefstand(['serve', ...args]);
      await expect.poll(() => running.seen.stdout, { timeout: 60_000 }).toContain('Ctrl-C');
      return {
        index: new URL(/Index: (\S+)/.exec(running.seen.stdout)[1]),
        printed: running.seen.stdout,
      };
    });
    running.child.kill('SIGINT');
    expect((await running).status).toBe(0);
  },
});

test('a person starts a task, works in the site, ends it and sees the checks', async ({
  serving,
  page,
  context,
}) => {
  const { index } = await serving('--suite', 'ablation');
  await page.goto(index.href);
  await page.getByLabel('Seed').fill('4');
  await page.getByRole('button', { name: 'Start ablation/forms/sign-in' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'ablation/forms/sign-in, seed 4',
  );
  const [, email, password] = /as (\S+) with the password "(.+)"/.exec(
    await page.locator('.goal').innerText(),
  );

  const [site, arrival] = await Promise.all([
    context.waitForEvent('page'),
    context.waitForEvent('request'),
    page.getByRole('link', { name: /127\.0\.0\.1/ }).click(),
  ]);
  await site.getByRole('link', { name: 'Sign in' }).click();
  expect(new URL(site.url()).port).not.toBe(index.port);
  expect(JSON.stringify([await arrival.allHeaders(), await context.cookies()])).not.toContain(
    index.searchParams.get('token'),
  );
  await site.getByLabel('Email').fill(email);
  await site.getByLabel('Password').fill(password);
  await site.getByRole('button', { name: 'Sign in' }).click();

  await page.getByRole('button', { name: 'End and see the checks' }).click();
  await expect(page.getByRole('status')).toHaveText('Outcome: passed');
  await expect(page.getByRole('row', { name: 'sign-in is accepted' })).toContainText('holds');
});

test('an operator does the same in JSON, and nothing works without the token', async ({
  serving,
  request,
}) => {
  const { index, printed } = await serving('--task', 'ablation/forms/upload', '--seed', '2');
  expect([index.hostname, printed]).toEqual([
    '127.0.0.1',
    expect.stringMatching(/Goal: .*\nStart: http/),
  ]);
  const headers = { authorization: `Bearer ${index.searchParams.get('token')}` };
  const post = (path, data) => request.post(index.origin + path, { headers, data });

  const trial = await (await post('/trials', { task: 'ablation/forms/upload' })).json();
  expect(trial).toMatchObject({ seed: 2, goal: /Goal: +(.*)/.exec(printed)[1] });
  expect(trial).not.toHaveProperty('checks');
  const file = `${index.origin}/trials/${trial.id}/files/${trial.files[0]}`;
  expect(await (await request.get(file, { headers })).text()).toContain('no space left');

  for (const url of [`${index.origin}/`, `${index.origin}/?token=wrong`, file])
    expect((await request.get(url)).status()).toBe(401);
  expect((await request.post(`${index.origin}/trials/${trial.id}/end`)).status()).toBe(401);
  expect((await post('/trials', { task: 'nothing' })).status()).toBe(404);
  expect((await post('/trials', { task: trial.task, seed: -1 })).status()).toBe(400);
  const unknown = await post('/trials', { task: trial.task, seeds: 7 });
  expect([unknown.status(), (await unknown.json()).message]).toEqual([
    400,
    expect.stringContaining('"seeds"'),
  ]);
  expect((await post('/trials', { task: trial.task, fault: 'storm' })).status()).toBe(400);
  const faulted = await (await post('/trials', { task: trial.task, fault: 'modal' })).json();
  const pageOf = async ({ startUrl }) => (await request.get(startUrl)).text();
  expect((await pageOf(faulted)).length).toBeGreaterThan((await pageOf(trial)).length + 2000);
  expect(await (await post(`/trials/${trial.id}/end`)).json()).toMatchObject({ outcome: 'failed' });
});

test("a person's trials are stored, and the pages serve a phone, a double click and a mistake", async ({
  serving,
  page,
  request,
}) => {
  const { index } = await serving('--task', 'ladder/heed', '--level', '2', '--out', 'mine');
  await page.setViewportSize({ width: 360, height: 720 });
  await page.goto(index.href);
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await width()).toBe(360);
  await page.getByRole('searchbox').fill('HEED/roster');
  await expect(page.getByRole('button', { name: 'Start' })).toHaveCount(1);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('roster, level 2, seed 0');

  const address = `${index.origin}/trials${index.search}`;
  const click = (form) => request.post(address, { form, headers: { accept: 'text/html' } });
  const asked = { task: 'ladder/heed/roster', seed: 9, level: 1 };
  const [one, other] = await Promise.all([click(asked), click(asked)]);
  expect(one.url()).toBe(other.url());
  const refused = await click({ ...asked, level: 99 });
  expect([refused.status(), await refused.text()]).toEqual([
    400,
    expect.stringMatching(/^<!doctype.*has the levels 1 to 12/s),
  ]);
  const stranger = await request.get(index.origin, { headers: { accept: 'text/html' } });
  expect(await stranger.text()).not.toContain(index.searchParams.get('token'));

  for (const name of ['End and see the checks', 'Try again', 'End and see the checks'])
    await page.getByRole('button', { name }).click();
  await expect(page.getByText('Outcome: failed')).toBeVisible();
  expect(await width()).toBe(360);
  const run = readJson(workFolder('mine/results.json'));
  expect([run.provenance.agent.name, outcomesOf(run), run.trials[1].level]).toEqual([
    'person',
    ['failed', 'failed'],
    2,
  ]);
  expect((await pruefstand(['verify', 'mine'])).status).toBe(0);
});
