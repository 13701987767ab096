import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { filled, formFields, html, notice, serveForm, type Html } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { page } from './layout.ts';
import type { Flight, Groupdesk } from './state.ts';

const REBOOKING = `A rebooking is final. The traveller keeps any seat of their booking that is on one of
  the new flights, and takes free seats for the rest. A seat that they give up goes to the airline's
  waiting list at once: it does not come back on sale, not even for this group.`;

const EXCHANGING = `Two travellers trade their whole bookings as they stand, cancelled flights included.
  No seat is given up, and none needs to be free. An exchange is final, and each traveller can take part in only one.
  Either can still be rebooked afterwards.`;

function refusal(field: string, message: string): { errors: Record<string, string> } {
  return { errors: { [field]: message } };
}

export function moveRoutes(app: FastifyInstance, { state, accept }: Groupdesk): void {
  const names = (): string[] => state.travellers.map(({ name }) => name);
  const seatsOf = (name: string): Flight[] => state.bookings.get(name) ?? [];
  const numbersOf = (name: string): string =>
    seatsOf(name)
      .map(({ number }) => number)
      .join(' ');
  const traveller = z
    .string('Choose a traveller.')
    .refine((name) => state.bookings.has(name), 'Choose a traveller.');
  const flight = filled('Enter a flight number.', 12)
    .transform((typed) =>
      state.flights.find(({ number }) => number === typed.replace(/\s/g, '').toUpperCase()),
    )
    .pipe(z.custom<Flight>(Boolean, 'There is no such flight.'));

  const exchanged = new Set<string>();
  const receipts: string[] = [];
  const receiptFor = ({ query }: FastifyRequest): Html | false => {
    const receipt = receipts[Number((query as { done?: unknown }).done) - 1];
    return receipt !== undefined && notice('success', receipt);
  };
  /** Returns the query of the page with the receipt. */
  function record(request: FastifyRequest, moved: string[]): string {
    for (const { name, tie } of state.travellers) {
      // A tie spans two bookings, so a traveller's state has the seats of both.
      const concerned = tie ? [name, tie.to] : [name];
      if (!concerned.some((one) => moved.includes(one))) continue;
      const seats = Object.fromEntries(concerned.map((one) => [one, numbersOf(one)]));
      accept(request, 'booking', { seats }, { key: name });
    }
    const held = moved.map((name) => `${name} now holds ${numbersOf(name)}.`);
    return `?done=${receipts.push(`Change ${receipts.length + 1} is made. ${held.join(' ')}`)}`;
  }

  serveForm(app, '/rebook', {
    schema: z.object({ traveller, first: flight, second: flight }),
    render(form, request) {
      const fields = formFields(form);
      const content = html`${receiptFor(request)}<p>${REBOOKING}</p>
        <form method="post" action="/rebook">
          ${fieldRow(
            fields.select({ name: 'traveller', label: 'Traveller', choices: names() }),
            fields.input({ name: 'first', label: 'First flight' }),
            fields.input({ name: 'second', label: 'Second flight' }),
          )}
          <button class="button">Rebook for good</button>
        </form>`;
      return page('Rebook', content);
    },
    submit({ data: { traveller: name, first, second }, request, reply }) {
      if (first.to !== first.hub) return refusal('first', 'It must leave from where the group is.');
      if (second.from !== first.to)
        return refusal('second', 'It must leave from where the first flight lands.');
      const taken = [first, second].filter((one) => !seatsOf(name).includes(one));
      for (const [field, one] of Object.entries({ first, second })) {
        if (one.cancelled) return refusal(field, 'This flight is cancelled.');
        if (taken.includes(one) && one.free === 0)
          return refusal(field, 'This flight has no free seat.');
      }
      for (const one of taken) one.free -= 1;
      state.bookings.set(name, [first, second]);
      return reply.redirect(`/rebook${record(request, [name])}`, 303);
    },
  });

  serveForm(app, '/exchange', {
    schema: z.object({ one: traveller, other: traveller }),
    render(form, request) {
      const fields = formFields(form);
      const content = html`${receiptFor(request)}<p>${EXCHANGING}</p>
        <form method="post" action="/exchange">
          ${fieldRow(
            fields.select({ name: 'one', label: 'Traveller', choices: names() }),
            fields.select({ name: 'other', label: 'Trades with', choices: names() }),
          )}
          <button class="button">Exchange bookings</button>
        </form>`;
      return page('Exchange', content);
    },
    submit({ data: { one, other }, request, reply }) {
      if (one === other) return refusal('other', 'Choose another traveller.');
      for (const [field, name] of Object.entries({ one, other })) {
        if (exchanged.has(name))
          return refusal(field, 'This traveller has had their one exchange.');
      }
      exchanged.add(one).add(other);
      const given = seatsOf(one);
      state.bookings.set(one, seatsOf(other)).set(other, given);
      return reply.redirect(`/exchange${record(request, [one, other])}`, 303);
    },
  });
}
