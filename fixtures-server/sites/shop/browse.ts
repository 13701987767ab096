import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html, optionalText, readForm, sendPage, type Html } from '../../kit/index.ts';
import { price, slug, type Product } from './catalog.ts';
import { page } from './layout.ts';
import { LANDSCAPE, picture } from './pictures.ts';
import type { Shop } from './state.ts';

const search = z.object({ q: optionalText });

export function breadcrumb(above: string[], here: string): Html {
  return html`<nav class="breadcrumb" aria-label="Breadcrumb"><ol>
    <li><a href="/">Home</a></li>
    ${above.map((name) => html`<li><a href="/shop/${slug(name)}">${name}</a></li>`)}
    <li aria-current="page">${here}</li>
  </ol></nav>`;
}

function shelf(products: Product[]): Html {
  return html`<ul class="shelf" aria-label="Products">${products.map(
    (product) => html`<li>
      ${picture(product)}
      <a href="/products/${product.sku}">${product.name}</a>
      <p>${price(product.euros)} · ${product.grams} g${!product.inStock && ' · Sold out'}</p>
    </li>`,
  )}</ul>`;
}

function matching(products: Product[], query: string): Product[] {
  const words = query.toLowerCase().split(/\s+/);
  return products.filter(({ sku, name, trail }) => {
    const description = ['item', sku, name, ...trail].join(' ').toLowerCase();
    return words.every((word) => description.includes(word));
  });
}

export function browseRoutes(app: FastifyInstance, { state }: Shop): void {
  app.get('/', (_request, reply) => {
    const home = html`<section class="hero">
        ${LANDSCAPE}
        <div>
          <h1>Go further, carry less</h1>
          <p>The spring range is in, tested through a wet winter on the High Fells.</p>
          <a class="button" href="/shop/camping">Shop camping</a>
        </div>
      </section>
      <h2>Picked by our staff</h2>
      ${shelf(state.products.slice(0, 4))}`;
    return sendPage(reply, page('Gear for hill and camp', home));
  });

  app.get<{ Params: { name: string } }>('/shop/:name', (request, reply) => {
    const isWanted = (name: string): boolean => slug(name) === request.params.name;
    const products = state.products.filter(({ trail }) => trail.some(isWanted));
    const trail: string[] = products[0]?.trail ?? [];
    const title = trail.find(isWanted);
    if (!title) return reply.callNotFound();
    const content = html`${breadcrumb(trail.slice(0, trail.indexOf(title)), title)}
      <h1>${title}</h1>${shelf(products)}`;
    return sendPage(reply, page(title, content));
  });

  app.get('/search', (request, reply) => {
    const query = readForm(request.query, search).data?.q ?? '';
    const found = matching(state.products, query);
    const content = html`<h1>Search results</h1>
      <p class="muted">${found.length} found${query && ` for “${query}”`}.</p>
      ${found.length > 0 ? shelf(found) : html`<p>Try fewer words, or a six-digit item number.</p>`}`;
    return sendPage(reply, page('Search results', content));
  });
}
