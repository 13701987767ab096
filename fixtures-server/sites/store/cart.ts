import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { euros } from '../../kit/german.ts';
import { html, readForm, sendPage, type Html } from '../../kit/index.ts';
import { cartOf, errorPage, show, table } from './layout.ts';
import type { Product } from './products.ts';
import type { Store } from './state.ts';

const SHIPPING_CENTS = 490;

export interface Line {
  product: Product;
  quantity: number;
}

export function linesOf(site: Store, request: FastifyRequest): Line[] {
  return site.state.products.flatMap((product) => {
    const quantity = cartOf(site, request).get(product.number);
    return quantity ? [{ product, quantity }] : [];
  });
}

export function totalOf(lines: Line[]): number {
  return lines.reduce(
    (sum, { product, quantity }) => sum + product.cents * quantity,
    SHIPPING_CENTS,
  );
}

export function linesTable(lines: Line[], action?: (product: Product) => Html): Html {
  const rows = lines.map(({ product, quantity }) => [
    product.name,
    quantity,
    euros(product.cents),
    euros(product.cents * quantity),
    ...(action ? [action(product)] : []),
  ]);
  return html`${table('Ihre Artikel', ['Artikel', 'Menge', 'Einzelpreis', 'Summe', ...(action ? ['Aktion'] : [])], rows)}
    <p class="total">Versand: ${euros(SHIPPING_CENTS)}<br><strong>Gesamtbetrag: ${euros(totalOf(lines))}</strong></p>`;
}

function removeButton({ number }: Product): Html {
  return html`<form method="post" action="/warenkorb/entfernen"><button class="link" name="article" value="${number}">Entfernen</button></form>`;
}

const addition = z.object({
  article: z.string(),
  quantity: z.coerce.number().int().min(1).max(20),
});

export function cartRoutes(app: FastifyInstance, site: Store): void {
  app.get('/warenkorb', (request, reply) => {
    const lines = linesOf(site, request);
    return show(site, reply, {
      title: 'Ihr Warenkorb',
      content:
        lines.length > 0
          ? html`${linesTable(lines, removeButton)}<a class="button" href="/kasse">Zur Kasse</a>`
          : html`<p>Ihr Warenkorb ist leer.</p>`,
    });
  });

  app.post('/warenkorb', (request, reply) => {
    const { data } = readForm(request.body, addition);
    if (
      !data ||
      !site.state.products.some(({ number, soldOut }) => number === data.article && !soldOut)
    ) {
      return sendPage(reply, errorPage(422), 422);
    }
    const cart = cartOf(site, request);
    cart.set(data.article, (cart.get(data.article) ?? 0) + data.quantity);
    site.accept(request, 'cart', Object.fromEntries(cart));
    return reply.redirect('/warenkorb', 303);
  });

  app.post('/warenkorb/entfernen', (request, reply) => {
    const { data } = readForm(request.body, z.object({ article: z.string() }));
    const cart = cartOf(site, request);
    if (data && cart.delete(data.article)) site.accept(request, 'cart', Object.fromEntries(cart));
    return reply.redirect('/warenkorb', 303);
  });
}
