import type { FastifyInstance } from 'fastify';
import type TomSelectLibrary from 'tom-select';
import { z } from 'zod';
import {
  filled,
  formFields,
  html,
  readForm,
  script,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { sheet, thanksPage } from './layout.ts';
import { compact } from './rules.ts';
import type { Hotel, Travel } from './state.ts';

declare const TomSelect: typeof TomSelectLibrary;

const MOST_SUGGESTIONS = 8;

const search = z.object({ q: z.string().max(200) });

function labelOf({ name, resort }: Hotel): string {
  return `${name}, ${resort}`;
}

function hotelPicker(): void {
  new TomSelect('#hotel', {
    placeholder: 'Start typing a hotel name',
    shouldLoad: (query: string) => query.length >= 2,
    load(query: string, done: (options?: unknown) => void) {
      fetch(`/transfers/hotels?q=${encodeURIComponent(query)}`)
        .then((response) => response.json())
        .then(done, () => {
          done();
        });
    },
  });
}

function transferPage(form?: FormState, chosen?: Hotel): Html {
  const fields = formFields(form);
  const choices = chosen ? [{ value: chosen.id, label: labelOf(chosen) }] : [];
  return sheet(
    'From the airport to your door',
    html`<form method="post" action="/transfers" novalidate>
        ${fields.select({ name: 'hotel', label: 'Hotel', prompt: '', choices })}
        ${fields.input({ name: 'flight', label: 'Flight number', hint: 'We meet its next arrival, however late it lands.' })}
        ${fields.input({ name: 'passenger', label: 'Passenger name', hint: 'Your driver will hold up this name.' })}
        <button class="button">Book transfer</button>
      </form>
      <script src="/assets/tom-select.js"></script>
      ${script(hotelPicker)}`,
    {
      picture: 3,
      aside: html`<h2>€38 a car</h2><p>A private car from Verena airport to any of ninety hotels on the coast.</p>`,
      styles: ['/assets/tom-select.css'],
    },
  );
}

export function transferRoutes(app: FastifyInstance, { state, accept }: Travel): void {
  const hotelOf = (id: unknown): Hotel | undefined => state.hotels.find((hotel) => hotel.id === id);
  const transfer = z.object({
    hotel: z
      .string('Choose a hotel from the suggestions.')
      .refine(hotelOf, 'Choose a hotel from the suggestions.'),
    flight: compact(/^[A-Z]{2}\d{1,4}$/, 'A flight number has two letters and up to four digits.'),
    passenger: filled('Enter a name.'),
  });

  app.get('/transfers/hotels', (request, reply) => {
    const { data } = readForm(request.query, search);
    if (!data) return reply.code(400).send([]);
    const words = data.q.toLowerCase().split(/[\s,]+/);
    return reply.send(
      state.hotels
        .map((hotel) => ({ value: hotel.id, text: labelOf(hotel) }))
        .filter(({ text }) => words.every((word) => text.toLowerCase().includes(word)))
        .slice(0, MOST_SUGGESTIONS),
    );
  });

  serveForm(app, '/transfers', {
    schema: transfer,
    render: (form) => transferPage(form, hotelOf(form.values?.hotel)),
    submit({ data, request, reply }) {
      const { name, resort } = hotelOf(data.hotel) as Hotel;
      accept(request, 'transfer', { ...data, hotel: name, resort });
      return reply.redirect('/transfers/booked', 303);
    },
  });

  app.get('/transfers/booked', (_request, reply) =>
    sendPage(
      reply,
      thanksPage('Your car is booked', 'Your driver will wait in the arrivals hall.'),
    ),
  );
}
