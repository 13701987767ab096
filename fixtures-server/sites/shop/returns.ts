import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  addDays,
  filled,
  html,
  longDate,
  script,
  TODAY,
  type Content,
  type Html,
} from '../../kit/index.ts';
import { STORES } from './company.ts';
import { serveShopForm } from './forms.ts';
import type { Shop } from './state.ts';

export const COLLECTION_DAYS = [2, 3, 4, 7, 8].map((days) => longDate(addDays(TODAY, days)));

const METHODS = [
  { value: 'post', label: 'I will post it' },
  { value: 'store', label: 'I will bring it to a store' },
  { value: 'courier', label: 'Send a courier to collect it' },
];

const anyReturn = z.object({
  order: filled('Enter the order number.')
    .toUpperCase()
    .regex(/^FW\d{7}$/, 'An order number is FW and seven digits.'),
});

const returnRequest = z.discriminatedUnion(
  'method',
  [
    anyReturn.extend({ method: z.literal('post') }),
    anyReturn.extend({ method: z.literal('store'), store: z.enum(STORES, 'Choose a store.') }),
    anyReturn.extend({
      method: z.literal('courier'),
      street: filled('Say where the courier should call.'),
      postcode: filled('Enter the postcode.').regex(/^\d{5}$/, 'A postcode has five digits.'),
      day: z.enum(COLLECTION_DAYS, 'Choose a day.'),
    }),
  ],
  'Say how the parcel will reach us.',
);

function revealDetails(): void {
  const update = (): void => {
    const chosen = document.querySelector<HTMLInputElement>('[name=method]:checked')?.value;
    for (const group of document.querySelectorAll<HTMLFieldSetElement>('[data-method]')) {
      group.hidden = group.disabled = group.dataset.method !== chosen;
    }
  };
  addEventListener('change', update);
  addEventListener('pageshow', update);
  update();
}

// Disabled as well as hidden, or its required fields would hold up the other methods.
function detailsFor(method: string, legend: string, controls: Content): Html {
  return html`<fieldset class="details" data-method="${method}" hidden disabled><legend>${legend}</legend>${controls}</fieldset>`;
}

export function returnRoutes(app: FastifyInstance, site: Shop): void {
  serveShopForm(app, site, '/service/returns', () => ({
    write: 'return',
    title: 'Send an order back',
    note: html`<h2>60 days to decide</h2><p>Returns are free. We refund you on the day the parcel reaches us.</p>`,
    schema: returnRequest,
    controls: (fields) => html`
      ${fields.input({ name: 'order', label: 'Order number', hint: 'It is at the top of your delivery note.' })}
      ${fields.radios({ name: 'method', label: 'How will it reach us?', choices: METHODS })}
      ${detailsFor('store', 'Drop-off', fields.select({ name: 'store', label: 'Store', choices: STORES }))}
      ${detailsFor(
        'courier',
        'Collection',
        html`${fields.input({ name: 'street', label: 'House number and street' })}
          <div class="field-row">
            ${fields.input({ name: 'postcode', label: 'Postcode' })}
            ${fields.select({ name: 'day', label: 'Collection day', choices: COLLECTION_DAYS })}
          </div>`,
      )}
      ${script(revealDetails)}`,
    button: 'Register return',
    thanks: 'Your return is registered. We have emailed you a label.',
  }));
}
