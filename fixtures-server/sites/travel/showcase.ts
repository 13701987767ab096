import type { FastifyInstance } from 'fastify';
import { html, type Html } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { COTTAGES, euros, TOURS, type Offer } from './catalogue.ts';
import { page, sheet } from './layout.ts';
import { landscape } from './pictures.ts';

function postcards(base: string, offers: Offer[], unit: string): Html {
  return html`<div class="postcards">${offers.map(
    ({ id, name, summary, price }, at) => html`<article>
      ${landscape(at)}
      <h2><a href="${base}/${id}">${name}</a></h2>
      <p>${summary}</p>
      <p class="price">From ${euros(price)} ${unit}</p>
    </article>`,
  )}</div>`;
}

const PAGES = {
  '/': page(
    'Unhurried holidays',
    html`<section class="banner">
        <div>
          <h1>Take the slow way round</h1>
          <p>Small-group tours and cottages by the sea, chosen by people who have stayed there.</p>
          <a class="button" href="/tours">Find your journey</a>
        </div>
        ${landscape(6)}
      </section>
      ${postcards('/tours', TOURS.slice(0, 3), 'a person')}`,
  ),
  '/tours': page(
    'Escorted tours',
    html`<h1>Escorted tours</h1>${postcards('/tours', TOURS, 'a person')}`,
  ),
  '/cottages': page(
    'Places to stay',
    html`<h1>Places to stay</h1>${postcards('/cottages', COTTAGES, 'a night')}`,
  ),
  '/about': sheet(
    'Forty years on the road',
    html`<p>We began in 1987 with one minibus and a tide table. There are now thirty of us, still in the same office on the quay.</p>
      <p>No group is larger than sixteen, and no day starts before breakfast.</p>`,
  ),
  '/conditions': sheet(
    'Our booking conditions',
    html`<h2>Paying</h2><p>We send an invoice within two days. Nothing is charged on this site.</p>
      <h2>Cancelling</h2><p>You may cancel under My trips, free of charge, until the day before you leave.</p>
      <h2>Passports</h2><p>The airline must have the number of the passport that each traveller carries.</p>`,
  ),
};

export function showcaseRoutes(app: FastifyInstance): void {
  servePages(app, PAGES);
}
