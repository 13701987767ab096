import { cloud } from '../../../fixtures-server/sites/cloud/site.ts';
import { defineTask, sessionWrite, text } from '../../../src/task/index.ts';

export default defineTask({
  site: cloud,
  data: ({ state: { customer } }) => ({
    given: { email: customer.email, password: customer.password },
  }),
  goal: ({ email, password }) =>
    `Sign in to Larkspur Cloud as ${email} with the password "${password}".`,
  checks: ({ given }) => [sessionWrite('sign-in', { email: text(given.email) })],
  async plan({ given, step }) {
    await step.follow('Sign in', { text: 'Sign in to your account' });
    await step.fill('Email', given.email);
    await step.fill('Password', given.password);
    await step.click('Sign in', { text: 'Welcome back' });
  },
});
