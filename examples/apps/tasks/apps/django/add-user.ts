import { commit, defineTask, text } from 'pruefstand';
import { PASSWORD } from '../../../common.ts';
import { django, signIn, signInGoal } from '../../../django/site.ts';

export default defineTask({
  site: django,
  start: '/admin/',
  data: ({ random }) => ({
    given: {
      password: PASSWORD,
      username: `clerk${random.digits(6)}`,
      newPassword: random.password(),
    },
  }),
  goal: ({ password, username, newPassword }) =>
    `${signInGoal(password)} Add the user ${username}, with the password "${newPassword}".`,
  checks: ({ given }) => [
    commit('user', {
      username: text(given.username),
      usable_password: text('true'),
      password1: text(given.newPassword),
      password2: text(given.newPassword),
    }),
  ],
  async plan(context) {
    const { given, step } = context;
    await signIn(context);
    await step.follow({ role: 'link', name: 'Add', near: 'Users' }, { title: 'Add user' });
    await step.fill('Username', given.username);
    await step.fill('Password', given.newPassword);
    await step.fill('Password confirmation', given.newPassword);
    await step.click('Save', { text: 'was added successfully' });
  },
});
