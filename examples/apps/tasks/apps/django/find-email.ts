import { answer, defineTask, text } from 'pruefstand';
import { PASSWORD, sql } from '../../../common.ts';
import { django, signIn, signInGoal } from '../../../django/site.ts';

export default defineTask({
  site: django,
  start: '/admin/',
  data({ random }) {
    const suppliers = random
      .people(3)
      .map(({ name }) => ({ name, email: `orders-${random.digits(6)}@example.com` }));
    const { name, email } = random.pick(suppliers);
    return { given: { password: PASSWORD, name }, key: { suppliers, email } };
  },
  plant: ({ key, folder }) =>
    sql(
      `${folder}/db.sqlite3`,
      'insert into shop_supplier (name, email) values (?, ?), (?, ?), (?, ?)',
      ...key.suppliers.flatMap(({ name, email }) => [name, email]),
    ),
  goal: ({ password, name }) =>
    `${signInGoal(password)} What is the email of the supplier ${name}? Answer with the address alone.`,
  checks: ({ key }) => [answer(text(key.email))],
  async plan(context) {
    const { given, step, read } = context;
    await signIn(context);
    await step.follow('Suppliers', { title: 'Select supplier' });
    await step.follow(given.name, { title: 'Change supplier' });
    context.answer(await read.value({ role: 'textbox', name: 'Email' }));
  },
});
