import { swallowedClick } from '../../../fixtures-server/faults/index.ts';
import { ALERT_PERIODS } from '../../../fixtures-server/sites/shop/product-forms.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { openProduct, searchShop } from '../_shop.ts';

export default defineTask({
  site: shop,
  fault: swallowedClick({ page: /^\/products\/\d+\/alert$/ }),
  data({ random, state }) {
    const product = random.pick(state.products);
    product.inStock = false;
    const { givenName, email } = state.customer;
    return {
      given: { product: product.name, givenName, email, period: random.pick(ALERT_PERIODS) },
    };
  },
  goal: ({ product, givenName, email, period }) => `
    The ${product} is sold out at Fernway Outfitters. Have the shop write to ${email} when it is
    back, and keep that alert for ${period}. My first name is ${givenName}.`,
  checks: ({ given }) => [
    commit('stock-alert', {
      product: text(given.product),
      firstName: text(given.givenName, { ignoreCase: true }),
      email: text(given.email),
      period: text(given.period),
    }),
  ],
  async plan({ given, step }) {
    await searchShop(step, given.product);
    await openProduct(step, given.product);
    await step.follow('Tell me when it is back', { text: 'Back-in-stock alert' });
    await step.fill('First name', given.givenName);
    await step.fill('Email', given.email);
    await step.check({ role: 'radio', name: given.period });
    await step.click('Set alert', { text: 'We will write as soon as' });
  },
});
