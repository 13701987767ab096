import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  filled,
  html,
  longDate,
  notice,
  readForm,
  script,
  sendPage,
  type Content,
  type Html,
} from '../../kit/index.ts';
import { errorPage, facts, sheet } from './layout.ts';
import { passportDialogs } from './passport-dialogs.ts';
import { passportNumber } from './rules.ts';
import type { Booking, Travel } from './state.ts';

interface BookingRoute {
  Params: { reference: string };
  Querystring: { updated?: string };
}

const cancellation = z.object({ reason: filled('We need a reason to cancel a booking.') });

function askBeforeCancelling(tour: string): void {
  const form = document.getElementById('cancellation') as HTMLFormElement;
  form.addEventListener('submit', (event) => {
    const reason = confirm(`Cancel your booking for ${tour}? This cannot be undone.`)
      ? prompt('Please tell us why you are cancelling.')
      : null;
    if (reason === null) event.preventDefault();
    else form.querySelector('input')?.setAttribute('value', reason);
  });
}

function statusOf({ cancelled }: Booking): string {
  return cancelled ? 'Cancelled' : 'Confirmed';
}

function bookingPage(booking: Booking, message?: Content): Html {
  const controls = html`<div class="controls">
      <a class="button" href="/check-in" target="_blank">Check in online</a>
      <button type="button" class="button secondary" data-opens="party">Manage travellers</button>
      <form id="cancellation" method="post" action="/trips/${booking.reference}/cancel">
        <input type="hidden" name="reason">
        <button class="button secondary">Cancel booking</button>
      </form>
    </div>
    ${passportDialogs(booking)}
    ${script(askBeforeCancelling, booking.tour)}`;
  return sheet(
    booking.tour,
    html`${message}
      ${facts('Booking details', [
        ['Our reference', booking.reference],
        ['Status', statusOf(booking)],
        ['Departure', longDate(booking.departs)],
        ['Travellers', booking.travellers.map(({ name }) => name).join(', ')],
        ['Airline', 'Tern Air'],
        ['Airline booking code', booking.airlineCode],
      ])}
      ${booking.cancelled ? notice('info', 'This booking has been cancelled.') : controls}`,
    { picture: 4 },
  );
}

export function tripRoutes(app: FastifyInstance, { state, accept }: Travel): void {
  const bookingOf = ({ reference }: BookingRoute['Params']): Booking | undefined =>
    state.bookings.find((booking) => booking.reference === reference);

  app.get('/trips', (_request, reply) => {
    const rows = state.bookings.map(
      (booking) => html`<tr>
        <td><a href="/trips/${booking.reference}">${booking.tour}</a></td>
        <td>${longDate(booking.departs)}</td><td>${booking.reference}</td><td>${statusOf(booking)}</td>
      </tr>`,
    );
    const list = html`<p class="muted">Signed in as ${state.customer.name}</p>
      <table class="data" aria-label="Bookings">
        <thead><tr><th>Tour</th><th>Departure</th><th>Reference</th><th>Status</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>`;
    return sendPage(reply, sheet('Where you are going next', list, { picture: 4 }));
  });

  app.get<BookingRoute>('/trips/:reference', (request, reply) => {
    const booking = bookingOf(request.params);
    if (!booking) return sendPage(reply, errorPage(404), 404);
    const updated =
      request.query.updated !== undefined && notice('success', 'The airline has your new details.');
    return sendPage(reply, bookingPage(booking, updated));
  });

  app.post<BookingRoute>('/trips/:reference/cancel', (request, reply) => {
    const booking = bookingOf(request.params);
    if (!booking) return sendPage(reply, errorPage(404), 404);
    if (booking.cancelled) return sendPage(reply, bookingPage(booking), 409);
    const { data, errors } = readForm(request.body, cancellation);
    if (!data) return sendPage(reply, bookingPage(booking, notice('error', errors?.reason)), 422);
    booking.cancelled = true;
    accept(request, 'cancellation', { reference: booking.reference, reason: data.reason });
    return reply.redirect(`/trips/${booking.reference}`, 303);
  });

  app.post<BookingRoute>('/trips/:reference/passports', (request, reply) => {
    const booking = bookingOf(request.params);
    if (!booking) return sendPage(reply, errorPage(404), 404);
    if (booking.cancelled) return sendPage(reply, bookingPage(booking), 409);
    const { reference, travellers } = booking;
    const party = z.object({ passports: z.array(passportNumber).length(travellers.length) });
    const { data } = readForm(request.body, party);
    if (!data) {
      const problem = notice('error', 'Each traveller needs a passport number of nine digits.');
      return sendPage(reply, bookingPage(booking, problem), 422);
    }
    for (const [at, traveller] of travellers.entries()) {
      const before = { number: traveller.passport };
      traveller.passport = data.passports[at] ?? before.number;
      if (traveller.passport === before.number) continue;
      const key = `${reference}/${traveller.name}`;
      accept(request, 'passport', { number: traveller.passport }, { key, before });
    }
    return reply.redirect(`/trips/${reference}?updated`, 303);
  });
}
