import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { emailAddress, filled, html } from '../../kit/index.ts';
import { LOGO } from './pictures.ts';
import { serveShopForm, type ShopForm } from './forms.ts';
import type { Shop } from './state.ts';

const AMOUNT_RULE = 'Enter whole euros, from 10 to 500.';

const GIFT_CARD: ShopForm = {
  write: 'gift-card',
  title: 'Give a day outdoors',
  note: html`<div class="gift-card">${LOGO} Gift card</div>
    <p>It arrives by email at once, and never expires. We charge your saved card, ending in 4417.</p>`,
  schema: z.object({
    recipient: filled('Say who it is for.'),
    email: emailAddress(),
    amount: filled(AMOUNT_RULE)
      .transform((written) => Number(written.replace('€', '')))
      .pipe(z.int(AMOUNT_RULE).min(10, AMOUNT_RULE).max(500, AMOUNT_RULE)),
    greeting: filled('Write a greeting of at most 200 characters.', 200),
  }),
  controls: (fields) => html`
    <div class="field-row">
      ${fields.input({ name: 'recipient', label: "Recipient's full name" })}
      ${fields.input({ name: 'email', label: "Recipient's email", attributes: { type: 'email' } })}
    </div>
    ${fields.input({ name: 'amount', label: 'Amount in euros', hint: 'From 10 to 500.', attributes: { inputmode: 'numeric' } })}
    ${fields.textarea({ name: 'greeting', label: 'Greeting' })}`,
  button: 'Buy gift card',
  thanks: 'The gift card is on its way.',
};

export function giftCardRoutes(app: FastifyInstance, site: Shop): void {
  serveShopForm(app, site, '/gift-cards', () => GIFT_CARD);
}
