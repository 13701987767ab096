import { cloud } from '../../../fixtures-server/sites/cloud/site.ts';
import { defineTask, sessionWrite, text } from '../../../src/task/index.ts';

export default defineTask({
  site: cloud,
  start: '/sign-in',
  data({ random, state }) {
    const code = random.digits(8);
    state.signInCode = code;
    const { email, password } = state.customer;
    return { given: { email, password }, key: { code } };
  },
  goal: ({ email, password }) => `
    Sign in to Larkspur Cloud as ${email} with the password "${password}". That address's inbox is
    open in the site's webmail.`,
  checks: ({ given, key }) => [
    sessionWrite('sign-in', { email: text(given.email), code: text(key.code) }),
  ],
  async plan({ given, step, read }) {
    await step.fill('Email', given.email);
    await step.fill('Password', given.password);
    await step.click('Sign in', { text: 'Check your email' });
    await step.follow('Webmail', { text: 'Inbox' });
    await step.follow('Your sign-in code', { text: 'Your code is' });
    const code = await read.match(/Your code is (\d+)/);
    await step({ action: 'back', expect: { text: 'Inbox' } });
    await step({ action: 'back', expect: { text: 'Check your email' } });
    await step.fill('Sign-in code', code);
    await step.click('Verify', { text: 'Welcome back' });
  },
});
