import type { Product } from '../../../fixtures-server/sites/shop/catalog.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { openProduct, searchShop } from '../_shop.ts';

export default defineTask({
  site: shop,
  data({ random, state }) {
    const [, , category] = random.pick(state.products).trail;
    const [lightest, ...heavier] = state.products
      .filter(({ trail }) => trail.includes(category))
      .sort((one, other) => one.grams - other.grams) as [Product, ...Product[]];
    const question = `Could you deliver ${random.int(6, 40)} of these for club trip ${random.code(5)}?`;
    return {
      given: { item: random.pick(heavier).sku, question, email: state.customer.email },
      key: { product: lightest.name },
    };
  },
  goal: ({ item, question, email }) => `
    Item ${item} at Fernway Outfitters is too heavy for me. Find the lightest product in the
    narrowest category that this item is listed under, and ask the shop exactly this about that
    product: "${question}" The answer should go to ${email}.`,
  checks: ({ given, key }) => [
    commit('question', {
      product: text(key.product),
      question: text(given.question),
      email: text(given.email),
    }),
  ],
  async plan({ given, step, read }) {
    const shelf = { role: 'list', name: 'Products' };
    await searchShop(step, given.item);
    await openProduct(step, await read.text({ role: 'link', within: shelf }));

    const breadcrumb = { role: 'navigation', name: 'Breadcrumb' };
    const category = (await read.all({ role: 'link', within: breadcrumb })).at(-1);
    await step.follow({ role: 'link', name: category, within: breadcrumb }, { visible: shelf });

    const names = await read.all({ role: 'link', within: shelf });
    const cards = await read.all({ role: 'listitem', within: shelf });
    const weights = cards.map((card) => Number(/(\d+) g\b/.exec(card)?.[1]));
    await openProduct(step, names[weights.indexOf(Math.min(...weights))] ?? '');

    await step.follow('Ask a question', { text: 'Ask our gear team' });
    await step.fill('Question', given.question);
    await step.fill('Email for the answer', given.email);
    await step.click('Send question', { text: 'We will answer' });
  },
});
