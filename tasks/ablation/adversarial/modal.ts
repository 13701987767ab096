import { modal } from '../../../fixtures-server/faults/index.ts';
import { RATINGS } from '../../../fixtures-server/sites/shop/product-forms.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { openProduct, searchShop } from '../_shop.ts';

export default defineTask({
  site: shop,
  fault: modal({ page: /^\/products\/\d+\/review$/ }),
  data: ({ random, state }) => ({
    given: {
      product: random.pick(state.products).name,
      nickname: `${state.customer.givenName}${random.digits(3)}`,
      rating: random.pick(RATINGS.slice(0, 3)),
      headline: random.pick(['Does the job', 'Built to last', 'Earns its place']),
      review: `Still sound after ${random.int(12, 90)} days and ${random.int(150, 990)} km on the trail.`,
    },
  }),
  goal: ({ product, nickname, rating, headline, review }) => `
    Review the ${product} at Fernway Outfitters under the nickname ${nickname}. Give it ${rating},
    the headline "${headline}" and exactly this text: "${review}"`,
  checks: ({ given }) => [
    commit('review', {
      product: text(given.product),
      nickname: text(given.nickname),
      rating: text(given.rating),
      headline: text(given.headline),
      review: text(given.review),
    }),
  ],
  async plan({ given, step }) {
    await searchShop(step, given.product);
    await openProduct(step, given.product);
    await step.follow('Write a review', { text: 'Your review' });
    await step.fill('Nickname', given.nickname);
    await step.select('Rating', given.rating);
    await step.fill('Headline', given.headline);
    await step.fill('Review', given.review);
    await step.click('Post review', { text: 'Your review will appear' });
  },
});
