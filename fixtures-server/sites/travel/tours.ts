import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { addDays, emailAddress, filled, html, longDate, sendPage, TODAY } from '../../kit/index.ts';
import { euros, TOURS, type Offer } from './catalogue.ts';
import { facts, sheet } from './layout.ts';
import { PARTY_SIZES, phoneNumber } from './rules.ts';
import type { Travel } from './state.ts';
import { wizardRoutes, type Wizard, type WizardPage } from './wizard.ts';

/** Every second Saturday. */
export const DEPARTURES = [40, 54, 68, 82, 96].map((days) => addDays(TODAY, days));
export const ROOMS = ['Standard', 'Superior', 'Suite'] as const;
export const MEALS = ['Breakfast only', 'Half board', 'Full board'] as const;

const PAGES: WizardPage[] = [
  {
    slug: 'dates',
    title: 'Dates',
    schema: z.object({
      departure: z.enum(DEPARTURES, 'Choose a departure.'),
      travellers: z.enum(PARTY_SIZES, 'Say how many are travelling.'),
    }),
    fields: (controls) => html`
      ${controls.select({ name: 'departure', label: 'Departure', choices: DEPARTURES.map((value) => ({ value, label: longDate(value) })) })}
      ${controls.select({ name: 'travellers', label: 'Number of travellers', choices: PARTY_SIZES })}`,
  },
  {
    slug: 'lead-traveller',
    title: 'Lead traveller',
    schema: z.object({ name: filled('Enter a name.'), email: emailAddress(), phone: phoneNumber }),
    fields: (controls) => html`
      ${controls.input({ name: 'name', label: 'Full name', hint: 'We will ask for the other names later.' })}
      ${controls.input({ name: 'email', label: 'Email', attributes: { type: 'email' } })}
      ${controls.input({ name: 'phone', label: 'Phone', attributes: { type: 'tel' } })}`,
  },
  {
    slug: 'rooms',
    title: 'Rooms and meals',
    schema: z.object({
      room: z.enum(ROOMS, 'Choose a room.'),
      meals: z.enum(MEALS, 'Choose your meals.'),
    }),
    fields: (controls) => html`
      ${controls.radios({ name: 'room', label: 'Room type', choices: ROOMS })}
      ${controls.select({ name: 'meals', label: 'Meals', choices: MEALS })}`,
  },
];

function bookingWizard(tour: Offer, picture: number): Wizard {
  return {
    path: `/tours/${tour.id}/book`,
    sidebar: { picture, aside: html`<h2>${tour.name}</h2><p>${tour.summary}</p>` },
    pages: PAGES,
    summary: (draft) => [
      ['Tour', tour.name],
      ['Departure', longDate(draft.departure ?? TODAY)],
      ['Travellers', draft.travellers],
      ['Lead traveller', `${draft.name}, ${draft.email}, ${draft.phone}`],
      ['Rooms and meals', `${draft.room}, ${draft.meals}`],
      ['Total', euros(tour.price * Number(draft.travellers))],
    ],
    write: { name: 'tour-booking', fields: { tour: tour.name } },
    finish: {
      button: 'Confirm booking',
      title: 'Your places are reserved',
      message: 'The trip will appear under My trips once we have sent the invoice.',
    },
  };
}

export function tourRoutes(app: FastifyInstance, site: Travel): void {
  for (const [picture, tour] of TOURS.entries()) {
    const wizard = bookingWizard(tour, picture);
    const details = html`<p class="lead">${tour.summary}</p>
      ${facts('At a glance', [
        ['Price', `${euros(tour.price)} a person, with flights`],
        ['Group', 'Up to 16, with a tour leader'],
        ['Departures', DEPARTURES.map(longDate).join(', ')],
        ['Spring offer', 'Any room and any meals at no extra charge'],
      ])}
      <a class="button" href="${wizard.path}/dates">Book this tour</a>`;
    app.get(`/tours/${tour.id}`, (_request, reply) =>
      sendPage(reply, sheet(tour.name, details, { picture })),
    );
    wizardRoutes(app, site, wizard);
  }
}
