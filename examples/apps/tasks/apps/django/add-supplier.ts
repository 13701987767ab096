import { commit, defineTask, text } from 'pruefstand';
import { PASSWORD } from '../../../common.ts';
import { django, signIn, signInGoal } from '../../../django/site.ts';

export default defineTask({
  site: django,
  start: '/admin/',
  data: ({ random }) => ({
    given: {
      password: PASSWORD,
      name: random.person().name,
      email: `orders-${random.digits(6)}@example.com`,
    },
  }),
  goal: ({ password, name, email }) =>
    `${signInGoal(password)} Add the supplier ${name}, with the email ${email}.`,
  checks: ({ given }) => [commit('supplier', { name: text(given.name), email: text(given.email) })],
  async plan(context) {
    const { given, step } = context;
    await signIn(context);
    await step.follow({ role: 'link', name: 'Add', near: 'Suppliers' }, { title: 'Add supplier' });
    await step.fill('Name', given.name);
    await step.fill('Email', given.email);
    await step.click('Save', { text: 'was added successfully' });
  },
});
