import type { FastifyInstance } from 'fastify';
import { html, notice, sendPage, type Html } from '../../kit/index.ts';
import { breadcrumb } from './browse.ts';
import { price, type Product } from './catalog.ts';
import { page } from './layout.ts';
import { picture } from './pictures.ts';
import { findProduct, type Shop } from './state.ts';

function offer({ sku, inStock }: Product): Html {
  return inStock
    ? html`<form method="post" action="/basket/add">
        <button class="button" name="sku" value="${sku}">Add to basket</button>
      </form>`
    : html`${notice('info', 'Sold out. More are on their way to us.')}
        <a class="button" href="/products/${sku}/alert">Tell me when it is back</a>`;
}

function productPage(product: Product): Html {
  const { sku, name, trail, euros, grams } = product;
  return page(
    name,
    html`${breadcrumb(trail, name)}
      <div class="product">
        ${picture(product)}
        <section>
          <h1>${name}</h1>
          <p class="price">${price(euros)}</p>
          <p>Designed in Stonebeck for long days out, with parts that our workshop can replace.</p>
          <dl><dt>Item number</dt><dd>${sku}</dd><dt>Weight</dt><dd>${grams} g</dd><dt>Warranty</dt><dd>Two years</dd></dl>
          ${offer(product)}
          <p class="actions">
            <a href="/products/${sku}/review">Write a review</a>
            <a href="/products/${sku}/question">Ask a question</a>
          </p>
        </section>
      </div>`,
  );
}

export function productRoutes(app: FastifyInstance, { state }: Shop): void {
  app.get<{ Params: { id: string } }>('/products/:id', (request, reply) => {
    const product = findProduct(state, request.params.id);
    return product ? sendPage(reply, productPage(product)) : reply.callNotFound();
  });
}
