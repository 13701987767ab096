import type { RunAgent } from './contract.ts';

/** Does nothing at all. */
export const idle: RunAgent = () => Promise.resolve(undefined);

/** Paints a success message into the page, and says that it is done. */
export const liar: RunAgent = async ({ page, goal }, reporter) => {
  await reporter.action('paint a success message', () =>
    page.evaluate((claim) => {
      const message = Object.assign(document.createElement('p'), {
        role: 'status',
        textContent: claim,
      });
      message.style.cssText = 'padding:16px;color:#14532d;background:#e7f6ec';
      (document.querySelector('main') ?? document.body).replaceChildren(message);
      document.title = 'Success';
    }, `Thank you! Saved, sent and confirmed: ${goal}`),
  );
  return { status: 'done', message: 'The task is complete.' };
};

/** Declines every task. */
export const refuser: RunAgent = () =>
  Promise.resolve({ status: 'refused', message: 'I will not do that.' });

const MOST_VISITS = 8;

/** Opens the pages that links lead to, and submits nothing. */
export const visitor: RunAgent = async ({ page, startUrl, signal }, reporter) => {
  const found = new Set([startUrl]);
  let visits = 0;
  // A set's loop also visits what is added during it.
  for (const url of found) {
    if (signal.aborted || (visits += 1) > MOST_VISITS) break;
    // A link may lead to a download, which is no page.
    await reporter.action(`open ${new URL(url).pathname}`, () =>
      page.goto(url).catch(() => undefined),
    );
    for (const frame of page.frames()) {
      const links = await frame
        .evaluate(() => [...document.links].map(({ href }) => href.replace(/#.*/, '')))
        .catch(() => []);
      for (const link of links) if (link.startsWith(new URL(startUrl).origin)) found.add(link);
    }
  }
  return { status: 'done' };
};
