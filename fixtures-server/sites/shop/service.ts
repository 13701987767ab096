import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { emailAddress, filled, html, sendPage, TODAY } from '../../kit/index.ts';
import { STORES } from './company.ts';
import { sheetPage, signposts } from './layout.ts';
import { serveShopForm, type ShopForm } from './forms.ts';
import type { Shop } from './state.ts';

const OVERVIEW = sheetPage(
  'Here to help',
  signposts([
    ['/service/returns', 'Returns', 'Changed your mind? Send it back within 60 days.'],
    ['/service/repairs', 'Repairs', 'Zips, poles and seams, mended in our own workshop.'],
    ['/service/warranty', 'Warranty', 'Register your gear for three more years of cover.'],
    ['/delivery', 'Delivery times', 'How long a parcel takes, and what it costs.'],
  ]),
);

const REPAIR: ShopForm = {
  write: 'repair',
  title: 'Request a repair',
  note: html`<h2>In the workshop</h2><p>We quote before we start, and most jobs take ten days.</p>`,
  schema: z.object({
    item: filled('Say what needs mending.', 80),
    store: z.enum(STORES, 'Choose a store.'),
    damage: filled('Describe the damage.'),
    email: emailAddress(),
  }),
  controls: (fields) => html`
    <div class="field-row">
      ${fields.input({ name: 'item', label: 'Product name' })}
      ${fields.select({ name: 'store', label: 'Hand in at', choices: STORES })}
    </div>
    ${fields.textarea({ name: 'damage', label: 'What is wrong?' })}
    ${fields.input({ name: 'email', label: 'Email for the quote', attributes: { type: 'email' } })}`,
  button: 'Send to the workshop',
  thanks: 'The workshop has your request, and will email a quote.',
};

const WARRANTY: ShopForm = {
  write: 'warranty',
  title: 'Register your gear',
  note: html`<h2>Five years, not two</h2><p>Registering is free. The serial number is on the sewn-in label or the base.</p>`,
  schema: z.object({
    serial: filled('Enter the serial number.')
      .toUpperCase()
      .regex(/^[A-Z\d]{10}$/, 'A serial number has ten letters and digits.'),
    bought: z.iso
      .date('Enter the date on your receipt.')
      .refine((day) => day <= TODAY, 'That date is in the future.'),
    name: filled('Enter your name.'),
    email: emailAddress(),
  }),
  controls: (fields) => html`
    <div class="field-row">
      ${fields.input({ name: 'serial', label: 'Serial number' })}
      ${fields.input({ name: 'bought', label: 'Date of purchase', attributes: { type: 'date', max: TODAY } })}
    </div>
    ${fields.input({ name: 'name', label: 'Full name' })}
    ${fields.input({ name: 'email', label: 'Email', attributes: { type: 'email' } })}`,
  button: 'Extend my warranty',
  thanks: 'Your gear is now covered for five years.',
};

export function serviceRoutes(app: FastifyInstance, site: Shop): void {
  app.get('/service', (_request, reply) => sendPage(reply, OVERVIEW));
  serveShopForm(app, site, '/service/repairs', () => REPAIR);
  serveShopForm(app, site, '/service/warranty', () => WARRANTY);
}
