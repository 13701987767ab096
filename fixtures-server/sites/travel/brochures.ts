import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  filled,
  formFields,
  html,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { sheet, thanksPage } from './layout.ts';
import { compact } from './rules.ts';
import type { Travel } from './state.ts';

export const BROCHURES = [
  'Coasts and Islands',
  'Great Railways',
  'Walking Holidays',
  'Winter Sun',
] as const;

const order = z.object({
  brochure: z.enum(BROCHURES, 'Choose a brochure.'),
  name: filled('Enter your name.'),
  street: filled('Enter your house number and street.'),
  postcode: compact(/^\d{5}$/, 'A postcode has five digits.'),
});

function orderPage(form?: FormState): Html {
  const fields = formFields(form);
  return sheet(
    'Something for the coffee table',
    html`<form method="post" action="/brochures">
      ${fields.input({ name: 'name', label: 'Full name' })}
      <div class="field-row">
        ${fields.input({ name: 'street', label: 'House number and street' })}
        ${fields.input({ name: 'postcode', label: 'Postcode' })}
      </div>
      ${fields.select({ name: 'brochure', label: 'Brochure', choices: BROCHURES })}
      <button class="button">Request brochure</button>
    </form>`,
    {
      picture: 5,
      aside: html`<h2>Free by post</h2><p>Each has 64 pages of maps, day-by-day routes and this year’s prices.</p>`,
    },
  );
}

export function brochureRoutes(app: FastifyInstance, { accept }: Travel): void {
  serveForm(app, '/brochures', {
    schema: order,
    render: orderPage,
    submit({ data, request, reply }) {
      accept(request, 'brochure-request', data);
      return reply.redirect('/brochures/sent', 303);
    },
  });

  app.get('/brochures/sent', (_request, reply) =>
    sendPage(
      reply,
      thanksPage('Your brochure is on its way', 'It should reach you within five days.'),
    ),
  );
}
