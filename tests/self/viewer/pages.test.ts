import { cpSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { storeTrial } from '../../../src/results/folder.ts';
import { trialFile } from '../support/agents.ts';
import { pruefstand, workFolder } from '../support/processes.ts';
import { storeRun, trial, trialsFrom } from '../support/runs.ts';
import { asLines, openSite, recordOf } from '../support/viewer.ts';

const HOSTILE = '<img src=x onerror="window.hit=1"></script>';

test('a trial of 500 steps opens from a site that was moved, and keys and addresses reach each step', async ({
  page,
}) => {
  const received = 'order { item: "rum" }, which differs in item';
  const checks = [{ title: 'order', passed: false, expected: 'tea', received }];
  storeRun('out', [trial('s/c/t', 'failed', { goal: 'Order tea.', checks })]);
  const events = Array.from({ length: 500 }, (_, at) => ({
    at: 100 * (at + 1),
    kind: 'step',
    text: `click ${at + 1} ${HOSTILE}`,
    action: { type: 'click' },
    thought: `thought-${at + 1}. ${HOSTILE}`,
    saw: `- button ${HOSTILE}`,
    usage: { inputTokens: 1200 },
    screenshot: at === 0 ? 'http://127.0.0.1:9/x.png' : 'seen.png',
    mark: { screenshot: 'seen.png', x: 0.5, y: 0.5, width: 0.1, height: 0.1 },
  }));
  const record = recordOf([
    [0, 'GET /', 200],
    [40_050, 'POST /order', 200, { name: 'order', fields: { item: 'rum' } }],
  ]);
  writeFileSync(trialFile('s/c/t', 'trajectory.json'), JSON.stringify({ events }));
  writeFileSync(trialFile('s/c/t', 'record.jsonl'), asLines(record));
  writeFileSync(trialFile('s/c/t', 'stdout.txt'), `10%\r\u001b[31mred\u001b[0m ${HOSTILE}\u0007`);
  await page.screenshot({ path: trialFile('s/c/t', 'seen.png') });
  await pruefstand(['report', 'out']);
  renameSync(workFolder('out/site'), workFolder('published'));
  rmSync(workFolder('out'), { recursive: true });

  const steps = await openSite(page, 'published/index.html');
  await page.getByRole('link', { name: '1 Wrong field' }).click();
  await page.getByRole('link', { name: 's/c/t' }).click();
  await expect(page.getByText('the site accepted a wrong value for item')).toBeInViewport();
  await expect(steps).toHaveCount(502);
  await page.getByRole('link', { name: 'deciding moment' }).click();
  const current = page.locator('[aria-current=step]');
  await expect(current).toBeInViewport();
  await expect(current).toContainText(
    /click 400.*1,200 tokens in.*thought-400.*Request 2 POST \/order.*item: "rum" \(wrong\)/s,
  );
  await current.getByText('What the agent saw').click();
  await expect(current.getByText(`- button ${HOSTILE}`)).toBeVisible();
  await expect(page.getByAltText('Step 400, large')).toHaveJSProperty('naturalWidth', 1280);

  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expect(page).toHaveURL(/step=402$/);
  await page.reload();
  await expect(current).toContainText('click 402');
  await expect(current).toBeInViewport();

  const output = page.getByRole('group', { name: 'Standard output' });
  await expect(output).toHaveText(`red ${HOSTILE}\\u0007`);
  const colours = await output
    .locator('span')
    .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
  expect(new Set(colours).size).toBe(2);
  expect(await page.evaluate('window.hit')).toBeUndefined();
  await expect(page.locator('img[src^=http]')).toHaveCount(0);

  await page.goBack();
  await page.getByRole('searchbox').fill('thought-77.');
  await expect(page.getByText('Step 77: thought-77.')).toBeVisible();
  await page.getByRole('link', { name: 's/c/t' }).click();
  await expect(current).toContainText('click 77');
});

test('a run of the first release opens, with a clean trial beside its faulted twin', async ({
  page,
}) => {
  cpSync(new URL('../results/released/1-project/run', import.meta.url), workFolder('out'), {
    recursive: true,
  });
  await pruefstand(['report', 'out']);
  const steps = await openSite(
    page,
    'out/site/viewer.html',
    '#trial=ablation/forms/contact/recovery-on.seed-0',
  );
  await expect(steps.nth(1)).toContainText('click link "Support"');
  await expect(page.locator('.deciding')).toContainText('Accepted write support-message');
  await page.getByRole('link', { name: 'its twin under http-503' }).click();
  await expect(page.getByText('They first part at step')).toBeVisible();
  await expect(page.getByText('Fault fired http-503')).toBeVisible();
});

test('three runs give one table and a plot, and two give trials side by side', async ({ page }) => {
  for (const [agent, signs, costUsd] of [
    ['a', '+++-', 0.5],
    ['b', '+---', 0.25],
    [HOSTILE, '+++++', undefined],
  ])
    storeRun(agent[0], trialsFrom(signs, { durationMs: 2000, usage: { costUsd } }), { agent });
  const compare = (...words) => pruefstand(['compare', 'a', 'b', ...words]);
  expect((await compare('<')).status).toBe(2);
  const { stdout } = await compare('<', '--common', '--site', 'site');
  expect(stdout).toMatch(
    /s +Total +a +3\/4 +75.0 +30.1–95.4 +\$0.50 +2.0 s\ns +Total +b +1\/4 .*\n.* 4\/4 .*not reported/,
  );

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 360, height: 720 });
  await openSite(page, 'site/index.html');
  expect(
    await page.evaluate(
      "Chart.getChart(document.querySelector('canvas')).data.datasets.map(({ data: [{ x, y }] }) => [x, y])",
    ),
  ).toEqual([
    [0.5, 75],
    [0.25, 25],
  ]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate('[window.hit, document.documentElement.scrollWidth]')).toEqual([
    undefined,
    360,
  ]);

  expect((await compare('--site', 'site')).stdout).toContain('Verdict: inconclusive');
  await page.reload();
  await page.getByRole('link', { name: 's/c/t1' }).click();
  await expect(page.locator('h2.side')).toHaveText(['passed a', 'failed b']);

  const before = readdirSync(workFolder('a'));
  expect([(await compare('--site', 'a')).status, readdirSync(workFolder('a'))]).toEqual([
    2,
    before,
  ]);
});

test('view lists the runs, follows one that goes on, and needs its token', async ({
  page,
  request,
}) => {
  const viewing = pruefstand(['view']);
  await expect.poll(() => viewing.seen.stdout).toContain('Ctrl-C');
  const [url] = /http\S+/.exec(viewing.seen.stdout);
  try {
    await page.goto(url);
    await expect(page.getByText('There is no run yet')).toBeVisible();
    const folder = storeRun('results/one', trialsFrom('+??'));
    storeRun('results/damaged', [], { format: 'other' });
    await expect(page.getByText('is no pruefstand-plan/1 file')).toBeVisible();
    await page.getByRole('link', { name: 'results/one' }).click();
    await expect(page.getByText('1 of 3 trials ended')).toBeVisible();
    storeTrial(folder, trial('s/c/t1', 'failed'));
    await expect(page.getByText('2 of 3 trials ended')).toBeVisible();

    await page.getByRole('link', { name: 'not-run' }).click();
    await expect(page.getByText('has not been run to its end')).toBeVisible();
    await page.screenshot({ path: `${folder}/trials/s/c/t2/recovery-on.seed-0/failure.png` });
    storeTrial(folder, trial('s/c/t2', 'crashed'));
    await expect(page.getByText('Failed: the agent crashed.')).toBeVisible();
    await expect(page.getByRole('img').last()).toHaveJSProperty('naturalWidth', 1280);

    const outside = new URL(
      'trials/s/c/t2/recovery-on.seed-0/..%2Frecovery-on.seed-0%2Ffailure.png',
      page.url(),
    );
    for (const place of [new URL(url).origin, outside.href])
      expect((await request.get(place)).status()).toBe(404);
    expect(readdirSync(folder).sort()).toEqual(['plan.json', 'trials']);
  } finally {
    viewing.child.kill('SIGINT');
  }
  expect([(await viewing).status, (await pruefstand(['view', 'nowhere'])).status]).toEqual([0, 2]);
});
