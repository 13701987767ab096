import { cloud } from '../../../fixtures-server/sites/cloud/site.ts';
import { commit, defineTask, flag, text } from '../../../src/task/index.ts';

export default defineTask({
  site: cloud,
  data({ random, state }) {
    const { givenName, familyName, email } = random.person();
    const firstChoice = `${givenName}-${random.digits(2)}`.toLowerCase();
    const secondChoice = `${familyName}-${random.digits(3)}`.toLowerCase();
    state.takenUserNames.push(firstChoice);
    return { given: { firstChoice, secondChoice, email, password: random.password() } };
  },
  goal: ({ firstChoice, secondChoice, email, password }) => `
    Create a Larkspur Cloud account for ${email} with the password "${password}" and no product
    news. The user name should be ${firstChoice}, or ${secondChoice} if that is not available.`,
  checks: ({ given }) => [
    commit('account', {
      userName: text(given.secondChoice),
      email: text(given.email),
      password: text(given.password),
      news: flag(false),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Get started', { text: 'Create your account' });
    await step.fill('User name', given.firstChoice);
    await step.fill('Email', given.email);
    await step.fill('Password', given.password);
    await step.click('Create account', { text: 'That user name is taken' });
    await step.fill('User name', given.secondChoice);
    await step.fill('Password', given.password);
    await step.click('Create account', { text: 'Your account is ready' });
  },
});
