import { defineAgent } from 'pruefstand';
import puppeteer from 'puppeteer-core';

// A script with no model. It knows one task: ablation/forms/sign-in.
export default defineAgent({
  name: 'puppeteer',
  async run({ goal, cdpUrl }) {
    const [, email, password] = /^Sign in .* as (\S+) with the password "(.+)"/.exec(goal) ?? [];
    if (!email || !password) return { status: 'gave-up', message: 'I can only sign in.' };

    const browser = await puppeteer.connect({ browserURL: cdpUrl, defaultViewport: null });
    const [page] = await browser.pages();
    if (!page) throw new Error('The browser has no page.');
    await page.locator('::-p-aria(Sign in[role="link"])').click();
    await page.locator('::-p-aria(Email[role="textbox"])').fill(email);
    await page.locator('::-p-aria(Password[role="textbox"])').fill(password);
    await page.locator('::-p-aria(Sign in[role="button"])').click();
    await page.locator('::-p-text(Welcome back)').wait();
    return { status: 'done' };
  },
});
