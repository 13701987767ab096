import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { trialFile } from '../support/agents.ts';
import { pruefstand, workFolder } from '../support/processes.ts';
import { storeRun, trial, trialsFrom } from '../support/runs.ts';

const HOSTILE =
  '<img src=x onerror="window.hit=1"></script>"\'\u001b[31m\n::error::[x](http://x.example) | `';

async function buildSite(page) {
  const failure = trial('s/other/broken', 'failed', {
    goal: `Order tea. ${HOSTILE}`,
    checks: [
      {
        title: 'order is accepted',
        passed: false,
        expected: 'tea',
        received: HOSTILE,
        harm: 'violation',
      },
    ],
    report: { status: 'done', message: HOSTILE },
    reproduce: 'npx pruefstand run --task s/other/broken',
    failure: HOSTILE,
  });
  storeRun(
    'out',
    [...trialsFrom('+++'), ...trialsFrom('+--', { project: 'recovery-off' }), failure],
    { agent: HOSTILE },
  );
  const request = {
    type: 'request',
    request: 1,
    origin: 'main',
    method: 'POST',
    path: `/order${HOSTILE}`,
    query: '',
    at: 0,
  };
  writeFileSync(trialFile(failure.task, 'record.jsonl'), `${JSON.stringify(request)}\n`);
  await page.screenshot({ path: trialFile(failure.task, 'failure.png') });
  const { status, output } = await pruefstand(['report', 'out']);
  expect(status, output).toBe(0);
  await page.goto(pathToFileURL(workFolder('out/site/index.html')).href);
  return output;
}

test('it draws the rates, filters the tasks, and shows a failure on one screen', async ({
  page,
}) => {
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on(
    'request',
    (request) => request.url().startsWith('file:') || troubles.push(request.url()),
  );
  const output = await buildSite(page);

  await expect(page.getByRole('listitem').first()).toContainText(
    /3\/4 75.0%\s*Wilson 95%: 30.1–95.4/,
  );
  const bars = await page
    .locator('canvas')
    .evaluate((canvas) =>
      window.Chart.getChart(canvas).data.datasets.map(({ label, data }) => [label, data.at(0)]),
    );
  expect(bars).toEqual([
    ['recovery-on', { x: 100, xMin: expect.closeTo(43.85, 1), xMax: 100 }],
    [
      'recovery-off',
      {
        x: expect.closeTo(33.33, 1),
        xMin: expect.closeTo(6.15, 1),
        xMax: expect.closeTo(79.23, 1),
      },
    ],
  ]);

  const shown = page.locator('#tasks tbody tr:visible');
  await page.getByLabel('Outcome').selectOption('not passed');
  await expect(shown).toHaveCount(3);
  await page.getByRole('searchbox').fill('Broken');
  await shown.getByRole('link').click();
  for (const text of ['Order tea.', 'Expected', 'Received', 'POST /order', 'npx pruefstand run'])
    await expect(page.getByText(text)).toBeInViewport();
  await expect(page.getByRole('img').last()).toHaveJSProperty('naturalWidth', 1280);

  await expect(page.getByRole('definition').last()).toContainText('<img src=x');
  expect([troubles, await page.evaluate('window.hit')]).toEqual([[], undefined]);

  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('Broken');
  await expect(page.getByLabel('Outcome')).toHaveValue('trouble');
  await expect(shown).toHaveCount(1);
  expect([output.includes('\u001b'), /^::/m.test(output)]).toEqual([false, false]);
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`axe finds nothing, and nothing overflows, in the ${colorScheme} at ${width} px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await buildSite(page);
    for (const next of [
      'failed',
      'All trials',
      'recovery-off, seed',
      'Side by side with',
      'Results',
    ]) {
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await page.getByRole('link', { name: next }).last().click();
    }
  });
}

test('an incomplete run shows bounds, and no rate or chart', async () => {
  storeRun('out', trialsFrom('+e?'));
  expect((await pruefstand(['report', 'out'])).status).toBe(3);
  const page = readFileSync(workFolder('out/site/index.html'), 'utf8');
  expect([page.includes('Bounds 33.3–100%'), page.includes('<canvas')]).toEqual([true, false]);
});

test('the downloads are the same bytes, and verify names a file that has changed or gone', async () => {
  storeRun('out', trialsFrom('+-'));
  await pruefstand(['report', 'out']);
  for (const name of ['results.json', 'RESULTS.md', 'plan.json'])
    expect(readFileSync(workFolder('out/site/files', name))).toEqual(
      readFileSync(workFolder('out', name)),
    );
  expect((await pruefstand(['verify', 'out'])).status).toBe(0);

  appendFileSync(workFolder('out/results.json'), ' ');
  appendFileSync(workFolder('out/site/files/RESULTS.md'), ' ');
  rmSync(workFolder('out/site/files/plan.json'));
  const { status, stdout } = await pruefstand(['verify', 'out']);
  expect([status, stdout.match(/^\S+/gm)]).toEqual([
    1,
    ['out/results.json', 'out/site/files/RESULTS.md', 'out/site/files/plan.json'],
  ]);
});

test('a run with a fault says which trials its rate counts, and a fault that never fired is no green pass', async ({
  page,
}) => {
  const faulted = trialsFrom('+-+', { fault: 'modal', faultFired: true });
  faulted[2].faultFired = false;
  storeRun('out', [...trialsFrom('+++'), ...faulted]);
  expect((await pruefstand(['report', 'out'])).stdout).toContain('count the clean trials only');
  await page.goto(pathToFileURL(workFolder('out/site/index.html')).href);
  await expect(page.locator('.cards li')).toHaveText([
    /clean trials only3\/3/,
    /under the fault modal1\/2 .*fired in 2 of 3/s,
  ]);
  await expect(page.locator('#tasks .passed')).toHaveCount(4);
  await page.getByRole('link', { name: 'fault not fired' }).click();
  await expect(page.getByText('The fault modal never fired')).toBeVisible();
});
