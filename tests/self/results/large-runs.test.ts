import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { indexPage } from '../../../reporters/site/index-page.ts';
import { renderTerminal } from '../../../reporters/terminal.ts';
import { signFlip } from '../../../src/results/paired.ts';
import { pruefstand, workFolder } from '../support/processes.ts';
import { renderMarkdown, runOf, storeRun, trial, trialsFrom } from '../support/runs.ts';

const HOSTILE = '<img src=x onerror="window.hit=1"></details></table>';

const onSeeds = (seeds, make) => Array.from({ length: seeds }, (_, seed) => make(seed)).flat();
const runOn = (seeds) =>
  runOf(onSeeds(seeds, (seed) => trialsFrom('+-!'.repeat(15), { seed, failure: 'It broke.' })));

test("neither the index nor the terminal's text grows with the trials, and RESULTS.md has them all", () => {
  const [small, large] = [runOn(100), runOn(400)];
  for (const render of [renderTerminal, indexPage]) {
    expect(render(large).length / render(small).length).toBeLessThan(1.02);
    expect(render(large)).toContain('RESULTS.md has 5750 more.');
  }
  const markdown = renderMarkdown(large);
  expect(markdown.match(/It broke/g)).toHaveLength(18_000);
  expect(markdown).toContain('| seeds | 0-399 |');
});

test('the sign-flip test stays exact with thousands of repeats', () => {
  expect(signFlip([30_000, 20_000, 20_000, -10_000])).toBe(4 / 16);
});

test('any trial of a long list can be found and opened, and its text stays text', async ({
  page,
}) => {
  const check = { title: 'order', passed: true, expected: HOSTILE, received: 'tea' };
  storeRun(
    'out',
    onSeeds(540, (seed) =>
      trial('s/c/t', seed % 10 ? 'passed' : 'failed', {
        seed,
        goal: `Order ${seed} teas. ${HOSTILE}`,
        checks: [check],
      }),
    ),
  );
  expect((await pruefstand(['report', 'out'])).status).toBe(0);
  await page.setViewportSize({ width: 360, height: 720 });
  await page.goto(pathToFileURL(workFolder('out/site/index.html')).href);
  const shown = page.getByRole('list', { name: 'Trials' }).getByRole('link');

  await page.getByRole('link', { name: '54 failed' }).click();
  await expect(shown).toHaveCount(54);
  await page.getByLabel('Outcome').selectOption('any');
  await expect(shown).toHaveCount(200);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(shown).toHaveCount(400);
  await page.getByRole('searchbox').fill('537 TEAS');
  await expect(shown).toHaveText([/seed 537/]);
  await shown.click();
  await expect(page.getByText(`Order 537 teas. ${HOSTILE}`)).toBeVisible();
  await expect(page.getByText('trials/s/c/t/recovery-on.seed-537')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate('[window.hit, document.documentElement.scrollWidth]')).toEqual([
    undefined,
    360,
  ]);

  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('537 TEAS');
  await expect(shown).toHaveCount(1);
});
