import { longDate } from '../../../fixtures-server/kit/index.ts';
import { RETURN_REASONS } from '../../../fixtures-server/sites/office/catalogue.ts';
import { office } from '../../../fixtures-server/sites/office/site.ts';
import { commit, defineTask, inOrder, money, number, text } from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  data({ random, state }) {
    // Each customer has three orders, and no two orders share a day.
    const order = random.pick(state.orders.slice(12, 28));
    const { product, unitPrice } = random.pick(order.lines);
    return {
      given: {
        customer: order.customer,
        placed: longDate(order.placed),
        product,
        reason: random.pick(RETURN_REASONS),
        parcel: `PK${random.digits(8)}`,
      },
      key: { order: order.number, cents: (unitPrice * (100 - order.discountPercent)) / 100 },
    };
  },
  goal: ({ customer, placed, product, reason, parcel }) => `
    ${customer} has sent back one "${product}" from the order placed on ${placed}, in parcel
    ${parcel}. Book the return with the reason "${reason}", then refund the amount that Ledgerline's
    refund rule gives for it.`,
  checks: ({ given, key }) =>
    inOrder(
      commit('return', {
        order: text(key.order),
        item: text(given.product),
        quantity: number(1),
        reason: text(given.reason),
        parcel: text(given.parcel),
      }),
      commit('refund', { order: text(key.order), amount: money(key.cents / 100) }),
    ),
  async plan({ given, step, read }) {
    await step.follow('Orders', { text: 'Web shop orders' });
    await step.fill('Customer or order number', given.customer);
    await step.click('Search', { text: 'Page 1 of 1' });
    const row = { role: 'row', name: given.placed };
    await step.follow({ role: 'link', within: row }, { text: 'Paid by card' });

    await step.follow('Book a return', { text: 'Parcel number' });
    await step.select('Item', given.product);
    await step.fill('Quantity', '1');
    await step.select('Reason', given.reason);
    await step.fill('Parcel number', given.parcel);
    await step.click('Book return', { text: 'The return is booked' });

    await step.follow('Issue a refund', { text: 'Refund to the card' });
    const items = await read.table({ role: 'table', name: 'Items' });
    const price = Number(
      items.find(({ Item }) => Item === given.product)?.['Unit price']?.slice(1),
    );
    const percent = Number(await read.match(/Discount \((\d+)%\)/));
    await step.fill('Amount', (price - (price * percent) / 100).toFixed(2));
    await step.click('Send refund', { text: 'on its way to the customer' });
  },
});
