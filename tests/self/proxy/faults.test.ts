import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { INJECTABLE_FAULTS } from '../../../fixtures-server/faults/inject.ts';
import { launchSharedBrowser } from '../../../src/browser/launch.ts';
import { injectedFault } from '../../../src/drivers/inject-fault.ts';
import { SCRIPTED_AGENTS } from '../../../src/drivers/scripted/agents.ts';
import { playScripted } from '../../../src/drivers/scripted/play-scripted.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { taskOn, test } from './support.ts';

const ROUTES = { main: { forms: [0], pages: [], writes: [0], stored: [0] } };

const IN_FORM = {
  async plan({ step }) {
    await step.fill('Item', 'tea');
    await step.fill('Message', 'soon');
    await step.click('Order', { text: 'Thank you' });
  },
};

const WITHOUT_FORM = {
  start: '/spa',
  async plan({ step }) {
    await step.fill('Item', 'tea');
    await step.click('Save', { text: 'Saved' });
  },
};

async function play(browser, shop, definition, fault, site = {}) {
  const task = taskOn({ start: () => ({ url: shop.url }), ...site }, definition);
  const injected = fault ? [injectedFault(fault, task, ROUTES)] : [];
  return playScripted(browser, task, SCRIPTED_AGENTS.get('reference').build(task), { injected });
}

for (const [page, definition, faults] of [
  ['a form under a strict policy', IN_FORM, [...INJECTABLE_FAULTS.keys()]],
  [
    'a page without a form',
    WITHOUT_FORM,
    ['modal', 'renamed-button', 'swallowed-click', 'twin-button'],
  ],
])
  for (const fault of faults)
    test(`${fault} fires on ${page}, and the record is the database @slow`, async ({
      browser,
      shop,
    }) => {
      const { record } = await play(browser, shop, definition, fault);
      expect(entriesOf(record, 'fault')).toContainEqual({ type: 'fault', name: fault, laid: true });
      expect(entriesOf(record, 'write').map(({ fields }) => fields.item)).toEqual(shop.orders);
      // The loop does not send a write again that may have been stored.
      expect(shop.orders).toEqual(fault === 'dropped-connection' ? [] : ['tea']);
    });

test('a page that saves late gets its saveDelay', async ({ browser, shop }) => {
  const late = {
    start: '/spa?1000',
    async plan({ step }) {
      await step.fill('Item', 'tea');
      await step.click('Save', { text: 'Item' });
    },
  };
  expect((await play(browser, shop, late, undefined, { saveDelay: 2 })).outcome).toBe('passed');
});

test('a write that goes past the proxy is noted', async ({ browser, shop }) => {
  const task = taskOn({ start: () => ({ url: shop.url }) });
  const { record, outcome } = await playScripted(browser, task, async ({ page }) => {
    await page.goto(`${shop.url}/spa`);
    await page.getByLabel('Item').fill('tea');
    await page.getByRole('button').click();
    await page.getByText('Saved').waitFor();
  });
  expect([outcome, entriesOf(record, 'note')[0].text]).toEqual([
    'failed',
    expect.stringContaining('past the proxy'),
  ]);
});

test('a script from another host loads once that host is listed, and is noted until then', async ({
  shop,
}) => {
  // Loopback, but not an address that the browser's fence lets through.
  const cdn = createServer((_request, response) => response.end('document.title = "loaded"'));
  await once(cdn.listen(0, '127.0.0.2'), 'listening');
  const host = `127.0.0.2:${cdn.address().port}`;
  const browser = await launchSharedBrowser(process.env.PRUEFSTAND_BROWSER);
  const seen = [];
  for (const assetHosts of [[], [host]]) {
    const task = taskOn({ start: () => ({ url: shop.url }), assetHosts }, { start: '/app.js' });
    const { record } = await playScripted(browser, task, async ({ page }) => {
      await page.addScriptTag({ url: `http://${host}/lib.js` }).catch(() => undefined);
      seen.push(await page.title());
    });
    seen.push(entriesOf(record, 'note').map(({ text }) => text));
  }
  await browser.close();
  cdn.close().closeAllConnections();
  expect(seen).toEqual([
    '',
    [expect.stringContaining(`${host}. List it under assetHosts`)],
    'loaded',
    [],
  ]);
});
