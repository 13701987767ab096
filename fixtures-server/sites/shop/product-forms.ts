import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { emailAddress, filled, html } from '../../kit/index.ts';
import { price, type Product } from './catalog.ts';
import { picture } from './pictures.ts';
import { serveShopForm, type ShopForm } from './forms.ts';
import { findProduct, type Shop } from './state.ts';

export const RATINGS = ['5 stars', '4 stars', '3 stars', '2 stars', '1 star'] as const;
export const ALERT_PERIODS = ['1 month', '3 months', '6 months'] as const;

type ProductForm = Omit<ShopForm, 'subject' | 'note'>;

const REVIEW: ProductForm = {
  write: 'review',
  title: 'Your review',
  schema: z.object({
    nickname: filled('Enter the name to show with your review.', 40),
    rating: z.enum(RATINGS, 'Choose a rating.'),
    headline: filled('Sum it up in at most 80 characters.', 80),
    review: filled('Tell others what you think.'),
  }),
  controls: (fields) => html`
    <div class="field-row">
      ${fields.input({ name: 'nickname', label: 'Nickname' })}
      ${fields.select({ name: 'rating', label: 'Rating', choices: RATINGS })}
    </div>
    ${fields.input({ name: 'headline', label: 'Headline' })}
    ${fields.textarea({ name: 'review', label: 'Review' })}`,
  button: 'Post review',
  thanks: 'Your review will appear once we have read it.',
};

const QUESTION: ProductForm = {
  write: 'question',
  title: 'Ask our gear team',
  schema: z.object({ question: filled('Enter your question.'), email: emailAddress() }),
  controls: (fields) => html`
    ${fields.textarea({ name: 'question', label: 'Question' })}
    ${fields.input({ name: 'email', label: 'Email for the answer', attributes: { type: 'email' } })}`,
  button: 'Send question',
  thanks: 'We will answer within one working day.',
};

const STOCK_ALERT: ProductForm = {
  write: 'stock-alert',
  title: 'Back-in-stock alert',
  schema: z.object({
    firstName: filled('Enter your first name.', 40),
    email: emailAddress(),
    period: z.enum(ALERT_PERIODS, 'Say how long we should keep the alert.'),
  }),
  controls: (fields) => html`
    ${fields.input({ name: 'firstName', label: 'First name' })}
    ${fields.input({ name: 'email', label: 'Email', attributes: { type: 'email' } })}
    ${fields.radios({ name: 'period', label: 'Keep the alert for', choices: ALERT_PERIODS })}`,
  button: 'Set alert',
  thanks: 'We will write as soon as it is on the shelf again.',
};

function about(product: Product, form: ProductForm): ShopForm {
  return {
    ...form,
    subject: { product: product.name },
    note: html`${picture(product)}<h2>${product.name}</h2>
      <p>${price(product.euros)} · <a href="/products/${product.sku}">Back to the product</a></p>`,
  };
}

export function productFormRoutes(app: FastifyInstance, site: Shop): void {
  for (const [name, form] of Object.entries({ review: REVIEW, question: QUESTION })) {
    serveShopForm(app, site, `/products/:id/${name}`, (sku) => {
      const product = findProduct(site.state, sku);
      return product && about(product, form);
    });
  }

  serveShopForm(app, site, '/products/:id/alert', (sku) => {
    const product = findProduct(site.state, sku);
    return product && !product.inStock ? about(product, STOCK_ALERT) : undefined;
  });
}
