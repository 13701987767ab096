import { setTimeout as delay } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanDate, germanRules } from '../../kit/german.ts';
import {
  formFields,
  html,
  readForm,
  sendPage,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { preactApp } from '../../kit/preact.ts';
import { refuse } from './api.ts';
import { startTrips, TRIP_PARTS, type TripCard } from './compensation-app.ts';
import { page, panelPage } from './layout.ts';
import { clockTime } from './network.ts';
import { issued } from './rules.ts';
import type { Railway } from './state.ts';

const LOADING_MS = 650;
const ALREADY_CLAIMED = { error: 'Für diese Fahrt liegt schon ein Antrag vor.' };
const account = z.object({ iban: germanRules.iban });

function lookUpPage(form?: FormState): Html {
  return panelPage(
    'Meine Fahrten',
    html`<p>Hier sehen Sie Ihre letzten Fahrten und können eine Entschädigung beantragen.</p>
      <form action="/meine-fahrten/liste">
        ${formFields(form, 'de').input({ name: 'customer', label: 'Kundennummer' })}
        <button class="button">Fahrten anzeigen</button>
      </form>`,
  );
}

export function compensationRoutes(app: FastifyInstance, { state, accept }: Railway): void {
  const customer = state.customer.number;
  const url = `/api/kunden/${customer}/fahrten`;
  const lookUp = z.object({ customer: issued(customer, 'Diese Kundennummer kennen wir nicht.') });

  app.get('/meine-fahrten', (_request, reply) => sendPage(reply, lookUpPage()));

  app.get('/meine-fahrten/liste', (request, reply) => {
    const form = readForm(request.query, lookUp);
    if (!form.data) return sendPage(reply, lookUpPage(form), 404);
    const content = html`<p>Ab 60 Minuten Verspätung am Ziel erstatten wir ein Viertel des Fahrpreises.</p>
      <div id="app"></div>${preactApp(startTrips, { url }, TRIP_PARTS)}`;
    return sendPage(reply, page('Ihre letzten Fahrten', content));
  });

  app.get(url, async (): Promise<{ trips: TripCard[] }> => {
    await delay(LOADING_MS);
    const trips = state.trips.map(({ id, day, route, due }) => ({
      id,
      title: `${germanDate(day)}: ${route}`,
      due: clockTime(due),
    }));
    return { trips };
  });

  for (const trip of state.trips) {
    app.get(`${url}/${trip.id}`, async () => {
      // The longer a train was late, the later its card is complete.
      await delay(Math.min(LOADING_MS, 150 + trip.delay * 7));
      return { arrival: clockTime(trip.due + trip.delay) };
    });

    app.get(`${url}/${trip.id}/antrag`, async () => {
      await delay(LOADING_MS);
      return trip.claimed
        ? ALREADY_CLAIMED
        : { message: 'Wir prüfen Ihren Anspruch und überweisen auf dieses Konto.' };
    });

    app.post(`${url}/${trip.id}/antrag`, (request, reply) => {
      const form = readForm(request.body, account);
      if (!form.data) return refuse(reply, form);
      if (trip.claimed) return reply.code(409).send(ALREADY_CLAIMED);
      trip.claimed = true;
      accept(request, 'compensation', { customer, trip: trip.id, ...form.data });
      return reply.send({ message: 'Ihr Antrag ist eingegangen.' });
    });
  }
}
