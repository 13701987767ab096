import { stickyBar } from '../../../fixtures-server/faults/index.ts';
import { STORES } from '../../../fixtures-server/sites/shop/company.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: shop,
  fault: stickyBar({ page: '/service/repairs' }),
  data: ({ random, state }) => ({
    given: {
      item: random.pick(state.products.filter(({ trail }) => trail.includes('Camping'))).name,
      store: random.pick(STORES),
      damage: `A ${random.int(4, 40)} cm tear beside the label of batch ${random.code(5)}.`,
      email: state.customer.email,
    },
  }),
  goal: ({ item, store, damage, email }) => `
    Ask Fernway Outfitters to repair my ${item}, which I will hand in at their ${store} store. The
    quote should go to ${email}. Describe the damage in exactly these words: "${damage}"`,
  checks: ({ given }) => [
    commit('repair', {
      item: text(given.item, { ignoreCase: true }),
      store: text(given.store),
      damage: text(given.damage),
      email: text(given.email),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Customer service', { text: 'Here to help' });
    await step.follow('Repairs', { text: 'Request a repair' });
    await step.fill('Product name', given.item);
    await step.select('Hand in at', given.store);
    await step.fill('What is wrong?', given.damage);
    await step.fill('Email for the quote', given.email);
    await step.click('Send to the workshop', { text: 'The workshop has your request' });
  },
});
