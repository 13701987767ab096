import type { FastifyInstance } from 'fastify';
import { html } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { price } from './catalog.ts';
import { EXPRESS_EUROS } from './checkout.ts';
import { sheetPage } from './layout.ts';

export const STORES = ['Stonebeck', 'Merewick', 'Havsund', 'Valdirena'] as const;

const PAGES = {
  '/about': sheetPage(
    'From one sewing machine',
    html`<p>Fernway began in 1987, patching tents in a shed behind the Stonebeck hostel.</p>
      <p>We saw what broke, and set out to make gear that would not. The shed is now a workshop of
      fourteen people, and the first machine still sews guy-line loops.</p>`,
  ),
  '/stores': sheetPage(
    'Come and see us',
    html`<table class="data" aria-label="Stores">
      <thead><tr><th>Store</th><th>Monday to Friday</th><th>Saturday</th></tr></thead>
      <tbody>${STORES.map((store) => html`<tr><td>${store}</td><td>9:00 to 18:00</td><td>8:00 to 16:00</td></tr>`)}</tbody>
    </table>`,
  ),
  '/delivery': sheetPage(
    'Getting it to you',
    html`<p>Standard delivery is free and takes 3 to 5 days. Express costs ${price(EXPRESS_EUROS)} and arrives the next day.</p>
      <p>We charge your card when the parcel leaves us. One voucher can be used on each order.</p>`,
  ),
};

export function companyRoutes(app: FastifyInstance): void {
  servePages(app, PAGES);
}
