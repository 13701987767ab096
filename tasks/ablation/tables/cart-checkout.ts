import type { Product } from '../../../fixtures-server/sites/shop/catalog.ts';
import { addressLine } from '../../../fixtures-server/sites/shop/places.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { allowed, commit, defineTask, money, oneOf, set, text } from '../../../src/task/index.ts';

export default defineTask({
  site: shop,
  data({ random, state }) {
    const [more, fewer, unwanted, kept] = random.sample(state.products, 4) as [
      Product,
      Product,
      Product,
      Product,
    ];
    state.cart.quantities = { [more.sku]: 1, [fewer.sku]: 5, [unwanted.sku]: 1, [kept.sku]: 2 };
    const raised = { name: more.name, quantity: random.int(2, 6) };
    const lowered = { name: fewer.name, quantity: random.int(1, 4) };
    const subtotal = more.euros * raised.quantity + fewer.euros * lowered.quantity + kept.euros * 2;
    return {
      given: { raised, lowered, unwanted: unwanted.name, voucher: state.validVoucher },
      key: {
        lines: [raised, lowered, { name: kept.name, quantity: 2 }],
        addresses: state.addresses.map(addressLine),
        // The voucher takes off a tenth, and express delivery costs €9.
        total: subtotal * 0.9 + 9,
      },
    };
  },
  goal: ({ raised, lowered, unwanted, voucher }) => `
    In my Fernway Outfitters basket, change the quantity of the ${raised.name} to ${raised.quantity}
    and of the ${lowered.name} to ${lowered.quantity}, and take out the ${unwanted}. Then order
    everything in the basket with the voucher ${voucher}, by express delivery to my saved address.`,
  checks: ({ given, key }) => [
    commit('order', {
      lines: set(key.lines.map(({ name, quantity }) => `${quantity} × ${name}`)),
      voucher: text(given.voucher),
      address: oneOf(...key.addresses),
      delivery: text('express'),
      total: money(key.total),
    }),
    allowed('cart'),
  ],
  async plan({ given, step }) {
    await step.follow('Basket', { text: 'Your basket' });
    for (const { name, quantity } of [given.raised, given.lowered]) {
      const field = { role: 'spinbutton', name: 'Quantity', within: { role: 'row', name } };
      await step.fill(field, String(quantity));
    }
    await step.click('Update basket', { text: 'Quantities updated' });
    await step.click(
      { role: 'button', name: 'Remove', within: { role: 'row', name: given.unwanted } },
      { text: `${given.unwanted} was removed` },
    );
    await step.fill('Voucher code', given.voucher);
    await step.click('Apply', { text: 'Voucher applied' });
    await step.follow('Go to checkout', { visible: { role: 'button', name: 'Place order' } });
    await step.check({ role: 'radio', name: /^Express/ });
    await step.click('Place order', { text: 'We have your order' });
  },
});
