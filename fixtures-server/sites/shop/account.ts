import type { FastifyInstance } from 'fastify';
import { html, sendPage } from '../../kit/index.ts';
import { sheetPage, signposts } from './layout.ts';
import { addressLine } from './places.ts';
import type { Shop } from './state.ts';

export function accountRoutes(app: FastifyInstance, { state }: Shop): void {
  app.get('/account', (_request, reply) => {
    const content = html`<p>You are signed in as ${state.customer.email}.</p>
      ${signposts([
        ['/account/addresses/new', 'Add an address', 'Send parcels to work, a friend or a hut.'],
        ['/account/preferences', 'Preferences', 'Choose how we write and deliver to you.'],
      ])}`;
    const book = html`<h2>Address book</h2>
      ${state.addresses.map((address) => html`<p>${addressLine(address)}</p>`)}`;
    return sendPage(reply, sheetPage(`Hello, ${state.customer.givenName}`, content, book));
  });
}
