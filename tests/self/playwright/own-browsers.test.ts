import { chromium, expect, test } from '@playwright/test';
import { OwnBrowsers } from '../../../src/playwright/own-browsers.ts';

function watched(launchOptions) {
  const launched = [];
  const launchPersistentContext = (...args) =>
    launched[launched.push(chromium.launchPersistentContext(...args)) - 1];
  return { launched, browsers: new OwnBrowsers({ launchPersistentContext }, launchOptions) };
}

test('a spare browser serves one trial, and has nothing of the one before', async ({
  launchOptions,
}) => {
  const { browsers, launched } = watched(launchOptions);
  const first = await browsers.take({});
  await first.context.addCookies([{ name: 'a', value: 'b', url: 'http://127.0.0.1' }]);
  browsers.prepare({});
  const second = await browsers.take({});
  expect(launched).toHaveLength(2);
  expect(second.cdpUrl).not.toBe(first.cdpUrl);
  expect(await second.context.cookies()).toEqual([]);

  browsers.prepare({});
  await Promise.all([first.close(), second.close(), browsers.close()]);
  const contexts = await Promise.all(launched);
  expect(contexts.map((context) => context.browser().isConnected())).toEqual([false, false, false]);
});

test('a spare browser that has ended is replaced', async ({ launchOptions }) => {
  const { browsers, launched } = watched(launchOptions);
  browsers.prepare({});
  await (await launched[0]).close();
  const browser = await browsers.take({});
  expect(await browser.context.pages()[0].evaluate('1 + 1')).toBe(2);
  await browser.close();
});
