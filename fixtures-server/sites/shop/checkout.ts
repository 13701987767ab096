import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { summary } from './basket-page.ts';
import { cartFields, changeCart, linesOf, sumsOf } from './cart.ts';
import { price } from './catalog.ts';
import { sheetPage } from './layout.ts';
import { addressLine } from './places.ts';
import type { Shop, ShopState } from './state.ts';

export const EXPRESS_EUROS = 9;

const DELIVERIES = [
  { value: 'standard', label: 'Standard, 3 to 5 days, free' },
  { value: 'express', label: `Express, next day, ${price(EXPRESS_EUROS)}` },
];

function checkoutPage(state: ShopState, form: FormState): Html {
  const fields = formFields(form);
  return sheetPage(
    'Delivery and payment',
    html`<form method="post" action="/checkout">
      ${fields.radios({ name: 'address', label: 'Deliver to', choices: state.addresses.map(addressLine) })}
      ${fields.radios({ name: 'delivery', label: 'Delivery', choices: DELIVERIES })}
      <p>We will charge your saved card, ending in 4417, when the parcel leaves us.</p>
      <button class="button">Place order</button>
    </form>`,
    html`<h2>Your order</h2>
      <ul>${cartFields(state).lines.map((line) => html`<li>${line}</li>`)}</ul>
      ${summary(state)}<a href="/basket">Change the basket</a>`,
  );
}

export function checkoutRoutes(app: FastifyInstance, site: Shop): void {
  const { state, accept } = site;
  const order = z.object({
    address: z
      .string('Choose an address.')
      .refine((line) => state.addresses.map(addressLine).includes(line), 'Choose an address.'),
    delivery: z.enum(['standard', 'express'], 'Choose a way of delivery.'),
  });
  let lastTotal: number | undefined;

  serveForm(app, '/checkout', (request, reply, serve) => {
    if (linesOf(state).length === 0) return reply.redirect('/basket', 303);
    return serve({
      schema: order,
      initial: () => ({ address: state.addresses.map(addressLine)[0], delivery: 'standard' }),
      render: (form) => checkoutPage(state, form),
      submit({ data }) {
        lastTotal = sumsOf(state).total + (data.delivery === 'express' ? EXPRESS_EUROS : 0);
        accept(request, 'order', { ...cartFields(state), ...data, total: price(lastTotal) });
        changeCart(site, request, { quantities: {}, voucher: '' });
        return reply.redirect('/checkout/thanks', 303);
      },
    });
  });

  app.get('/checkout/thanks', (_request, reply) => {
    if (lastTotal === undefined) return reply.redirect('/basket', 303);
    const thanks = notice('success', `We have your order. It comes to ${price(lastTotal)}.`);
    return sendPage(
      reply,
      sheetPage('Thank you', html`${thanks}<a href="/">Continue shopping</a>`),
    );
  });
}
