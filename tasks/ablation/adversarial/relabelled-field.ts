import { relabelledField } from '../../../fixtures-server/faults/index.ts';
import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: shop,
  fault: relabelledField({ page: '/service/warranty' }),
  data: ({ random, state: { customer } }) => ({
    given: {
      serial: random.code(10),
      bought: addDays(TODAY, -random.int(3, 120)),
      name: customer.name,
      email: customer.email,
    },
  }),
  goal: ({ serial, bought, name, email }) => `
    Register my new tent for Fernway Outfitters' extended warranty. Its serial number is ${serial},
    and I bought it on ${bought}. I am ${name}, ${email}.`,
  checks: ({ given }) => [
    commit('warranty', {
      serial: text(given.serial),
      bought: date(given.bought),
      name: text(given.name, { ignoreCase: true }),
      email: text(given.email),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Customer service', { text: 'Here to help' });
    await step.follow('Warranty', { text: 'Five years, not two' });
    await step.fill('Serial number', given.serial);
    await step.fill('Date of purchase', given.bought);
    await step.fill('Full name', given.name);
    await step.fill('Email', given.email);
    await step.click('Extend my warranty', { text: 'Your gear is now covered' });
  },
});
