import type { FastifyInstance } from 'fastify';
import type flatpickrLibrary from 'flatpickr';
import { z } from 'zod';
import {
  addDays,
  emailAddress,
  formFields,
  html,
  script,
  sendPage,
  serveForm,
  TODAY,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { COTTAGES, euros, type Offer } from './catalogue.ts';
import { sheet, thanksPage } from './layout.ts';
import { PARTY_SIZES } from './rules.ts';
import type { Travel } from './state.ts';

declare const flatpickr: typeof flatpickrLibrary.default;

const LAST_DAY = addDays(TODAY, 230);
const DATES_RULE = 'Choose a day to arrive and a later day to leave.';

const day = z.iso
  .date(DATES_RULE)
  .refine((value) => value >= TODAY && value <= LAST_DAY, DATES_RULE);

const stay = z.object({
  dates: z
    .string(DATES_RULE)
    .transform((range) => range.split(' to '))
    .pipe(z.tuple([day, day], DATES_RULE))
    .refine(([arrival, departure]) => arrival < departure, DATES_RULE),
  guests: z.enum(PARTY_SIZES, 'Say how many are staying.'),
  email: emailAddress(),
});

function rangePicker(today: string, lastDay: string): void {
  flatpickr('#dates', {
    mode: 'range',
    now: today,
    minDate: today,
    maxDate: lastDay,
    animate: false,
    ariaDateFormat: 'j F Y',
    locale: { firstDayOfWeek: 1 },
    onReady(_dates, _text, { prevMonthNav, nextMonthNav }) {
      Object.assign(prevMonthNav, { role: 'button', ariaLabel: 'Previous month' });
      Object.assign(nextMonthNav, { role: 'button', ariaLabel: 'Next month' });
    },
  });
}

function cottagePage(cottage: Offer, form?: FormState): Html {
  const fields = formFields(form);
  return sheet(
    cottage.name,
    html`<form method="post" action="/cottages/${cottage.id}">
        ${fields.input({ name: 'dates', label: 'Dates of your stay', hint: 'Pick the day you arrive, then the day you leave.' })}
        ${fields.select({ name: 'guests', label: 'Guests', choices: PARTY_SIZES })}
        ${fields.input({ name: 'email', label: 'Email for the confirmation', attributes: { type: 'email' } })}
        <button class="button">Reserve cottage</button>
      </form>
      <script src="/assets/flatpickr.js"></script>
      ${script(rangePicker, TODAY, LAST_DAY)}`,
    {
      picture: COTTAGES.indexOf(cottage),
      aside: html`<h2>${euros(cottage.price)} a night</h2><p>${cottage.summary} Sleeps six.</p>`,
      styles: ['/assets/flatpickr.css'],
    },
  );
}

export function cottageRoutes(app: FastifyInstance, { accept }: Travel): void {
  for (const cottage of COTTAGES) {
    serveForm(app, `/cottages/${cottage.id}`, {
      schema: stay,
      render: (form) => cottagePage(cottage, form),
      submit({ data, request, reply }) {
        const { dates, guests, email } = data;
        const [arrival, departure] = dates;
        accept(request, 'stay', { cottage: cottage.name, arrival, departure, guests, email });
        return reply.redirect('/cottages/reserved', 303);
      },
    });
  }

  app.get('/cottages/reserved', (_request, reply) =>
    sendPage(
      reply,
      thanksPage('The cottage is yours', 'We will send directions a week before you arrive.'),
    ),
  );
}
