import { expect, test } from '@playwright/test';
import { launchSharedBrowser } from '../../../src/browser/launch.ts';
import { playScripted } from '../../../src/drivers/scripted/play-scripted.ts';
import { SIGN_IN } from '../support/agents.ts';
import { taskInstance } from '../support/play.ts';

const SIGNS = {
  'the kill itself': () => undefined,
  'its tab closing': (page) => new Promise((closed) => page.once('close', closed)),
  'a call that fails': (page) => page.evaluate(() => new Promise(() => {})).catch(() => undefined),
};

for (const [sign, waitFor] of Object.entries(SIGNS))
  test(`a shared browser's death is an error, though the agent gives up at ${sign}`, async () => {
    const browser = await launchSharedBrowser(process.env.PRUEFSTAND_BROWSER);
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const played = await playScripted(browser, await taskInstance(SIGN_IN), async ({ page }) => {
      const noticed = waitFor(page);
      process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
      await noticed;
      return { status: 'gave-up' };
    });
    await browser.close();
    expect(played).toMatchObject({
      outcome: 'error',
      ending: { reason: 'The browser was lost during the trial.' },
    });
  });
