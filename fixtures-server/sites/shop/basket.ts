import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { filled, notice, readForm, sendPage } from '../../kit/index.ts';
import { basketPage, MOST_PER_ITEM } from './basket-page.ts';
import { changeCart, linesOf, VOUCHER_PERCENT } from './cart.ts';
import type { Product } from './catalog.ts';
import { findProduct, type Cart, type Shop } from './state.ts';

const item = z.object({ sku: z.string() });
const quantities = z.record(
  z.string(),
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(MOST_PER_ITEM)),
);

export function basketRoutes(app: FastifyInstance, site: Shop): void {
  const { state } = site;
  const voucher = z.object({
    code: filled('Enter a voucher code.')
      .toUpperCase()
      .refine((code) => code === state.validVoucher, 'We do not know that code.'),
  });
  /** Shown once, on the page that follows a change. */
  let news: string | undefined;

  function change(reply: FastifyReply, cart: Partial<Cart>, message: string): FastifyReply {
    changeCart(site, reply.request, cart);
    news = message;
    return reply.redirect('/basket', 303);
  }

  function refuse(reply: FastifyReply, problem: string): FastifyReply {
    return sendPage(reply, basketPage(state, notice('error', problem)), 422);
  }

  function productIn({ body }: FastifyRequest): Product | undefined {
    return findProduct(state, readForm(body, item).data?.sku);
  }

  function withQuantity({ sku }: Product, quantity: number): Partial<Cart> {
    return { quantities: { ...state.cart.quantities, [sku]: quantity } };
  }

  app.get('/basket', (_request, reply) => {
    const message = news && notice('success', news);
    news = undefined;
    return sendPage(reply, basketPage(state, message));
  });

  app.post('/basket/add', (request, reply) => {
    const product = productIn(request);
    if (!product?.inStock) return refuse(reply, 'That item is not available.');
    const quantity = (state.cart.quantities[product.sku] ?? 0) + 1;
    if (quantity > MOST_PER_ITEM) return refuse(reply, `The limit is ${MOST_PER_ITEM} of an item.`);
    return change(reply, withQuantity(product, quantity), `${product.name} was added.`);
  });

  app.post('/basket/remove', (request, reply) => {
    const product = productIn(request);
    if (!product || !state.cart.quantities[product.sku]) {
      return refuse(reply, 'That item is not in your basket.');
    }
    return change(reply, withQuantity(product, 0), `${product.name} was removed.`);
  });

  app.post('/basket/quantities', (request, reply) => {
    const { data } = readForm(request.body, quantities);
    if (!data) return refuse(reply, `A quantity is a whole number from 0 to ${MOST_PER_ITEM}.`);
    const entries = linesOf(state).map(
      ({ product: { sku }, quantity }) => [sku, data[sku] ?? quantity] as const,
    );
    return change(reply, { quantities: Object.fromEntries(entries) }, 'Quantities updated.');
  });

  app.post('/basket/voucher', (request, reply) => {
    const form = readForm(request.body, voucher);
    if (!form.data) return sendPage(reply, basketPage(state, undefined, form), 422);
    return change(reply, { voucher: form.data.code }, `Voucher applied: ${VOUCHER_PERCENT}% off.`);
  });

  app.post('/basket/voucher/remove', (_request, reply) =>
    change(reply, { voucher: '' }, 'The voucher was taken off.'),
  );
}
