import { drawAddress } from '../../../fixtures-server/sites/shop/places.ts';
import { COLLECTION_DAYS } from '../../../fixtures-server/sites/shop/returns.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: shop,
  data({ random, state }) {
    const { street, postcode } = drawAddress(random, state.customer.name);
    const order = `FW${random.digits(7)}`;
    return { given: { order, street, postcode, day: random.pick(COLLECTION_DAYS) } };
  },
  goal: ({ order, street, postcode, day }) => `
    Return my Fernway Outfitters order ${order}. Have it picked up on ${day} from ${street},
    postcode ${postcode}.`,
  checks: ({ given }) => [
    commit('return', {
      order: text(given.order),
      method: text('courier'),
      street: text(given.street, { ignoreCase: true }),
      postcode: text(given.postcode),
      day: text(given.day),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Customer service', { text: 'Here to help' });
    await step.follow('Returns', { text: 'Send an order back' });
    await step.fill('Order number', given.order);
    await step({
      action: 'check',
      target: { role: 'radio', name: 'Send a courier to collect it' },
      expect: { checked: true, visible: { role: 'group', name: 'Collection' } },
    });
    await step.fill('House number and street', given.street);
    await step.fill('Postcode', given.postcode);
    await step.select('Collection day', given.day);
    await step.click('Register return', { text: 'Your return is registered' });
  },
});
