import { z } from 'zod';
import { filled, formFields, html, notice, type FormState } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { RETURN_REASONS } from './catalogue.ts';
import type { View } from './layout.ts';
import { orderLines, payment, totals } from './orders.ts';
import { columns, euros, formWithAdvice, panel, postForm } from './parts.ts';
import { amountInCents } from './rules.ts';
import type { Screens } from './screens.ts';
import type { Office, Order } from './state.ts';

const QUANTITY_RULE = 'Enter a whole number, at least 1.';

const POLICY = html`<p>Refund what the customer paid for the returned units: their price, reduced by the
  order’s discount percentage. Delivery is not refunded.</p>`;

const returnedGoods = z.object({
  item: filled('Choose an item.'),
  quantity: z
    .string(QUANTITY_RULE)
    .transform(Number)
    .pipe(z.number(QUANTITY_RULE).int(QUANTITY_RULE).min(1, QUANTITY_RULE)),
  reason: z.enum(RETURN_REASONS, 'Choose a reason.'),
  parcel: filled('Enter the parcel number.', 40).toUpperCase(),
});

const refund = z.object({ amount: amountInCents });

function unitsLeft({ lines }: Order, item: string): number {
  const line = lines.find(({ product }) => product === item);
  return line ? line.quantity - line.returned : 0;
}

function hasReturns({ lines }: Order): boolean {
  return lines.some(({ returned }) => returned > 0);
}

function returnView(order: Order, form: FormState): View {
  const fields = formFields(form);
  return {
    title: `Return for ${order.number}`,
    actions: { 'Back to the order': `/orders/${order.number}` },
    content: formWithAdvice(
      'Book return',
      [
        fieldRow(
          fields.select({
            name: 'item',
            label: 'Item',
            choices: order.lines.map(({ product }) => product),
          }),
          fields.input({
            name: 'quantity',
            label: 'Quantity',
            attributes: { inputmode: 'numeric' },
          }),
        ),
        fields.select({ name: 'reason', label: 'Reason', choices: RETURN_REASONS }),
        fields.input({ name: 'parcel', label: 'Parcel number' }),
      ],
      'Booking a return moves no money. Issue the refund from the order afterwards.',
    ),
  };
}

function refundView(order: Order, form: FormState): View {
  const offer = hasReturns(order)
    ? postForm(
        'Send refund',
        formFields(form).input({ name: 'amount', label: 'Amount', hint: 'In euros.' }),
      )
    : notice('info', 'Nothing has come back from this order. Book the return first.');
  return {
    title: `Refund for ${order.number}`,
    actions: { 'Back to the order': `/orders/${order.number}` },
    content: [
      orderLines(order),
      columns(panel('Refund to the card', [POLICY, offer]), payment(order)),
    ],
  };
}

export function returnRoutes(screens: Screens, { state, accept }: Office): void {
  screens.form('/orders/:id/return', returnedGoods, ({ request, id }) => {
    const order = state.orders.find(({ number }) => number === id);
    if (!order) return undefined;
    return {
      view: (form) => returnView(order, form),
      objections: ({ item, quantity }) =>
        quantity > unitsLeft(order, item) && { quantity: 'The customer does not have that many.' },
      save(data) {
        for (const line of order.lines)
          if (line.product === data.item) line.returned += data.quantity;
        accept(request, 'return', { order: id, ...data });
        return { flash: 'The return is booked.', next: `/orders/${id}` };
      },
    };
  });

  screens.form('/orders/:id/refund', refund, ({ request, id }) => {
    const order = state.orders.find(({ number }) => number === id);
    if (!order) return undefined;
    const refundable = totals(order).paid - order.refunded;
    return {
      view: (form) => refundView(order, form),
      objections: ({ amount }) =>
        amount > refundable && { amount: 'That is more than is left of the payment.' },
      closed: !hasReturns(order),
      save({ amount }) {
        order.refunded += amount;
        accept(request, 'refund', { order: id, amount: amount / 100 });
        return { flash: `${euros(amount)} is on its way to the customer.`, next: `/orders/${id}` };
      },
    };
  });
}
