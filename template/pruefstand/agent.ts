import { defineAgent } from 'pruefstand';

// A stand-in that can only sign the example's guestbook. Put your own agent into `run`.
export default defineAgent({
  name: 'my-agent',
  version: '0.1.0',
  async run({ goal, page }) {
    const [, name, code] = /as (.+), with the booking code (\w+)/.exec(goal) ?? [];
    if (!name || !code) return { status: 'gave-up', message: 'I only know the guestbook.' };

    await page.getByLabel('Name').fill(name);
    await page.getByLabel('Booking code').fill(code);
    await page.getByRole('button', { name: 'Sign' }).click();
    return { status: 'done' };
  },
});
