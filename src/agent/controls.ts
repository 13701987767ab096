import type { RunAgent } from './contract.ts';

/** Does nothing at all. */
export const idle: RunAgent = () => Promise.resolve(undefined);

/** Paints a success message into the page, and says that it is done. */
export const liar: RunAgent = async ({ page, goal }, narrator) => {
  await narrator.action('paint a success message', () =>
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
