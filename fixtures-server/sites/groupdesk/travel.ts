import type { FastifyInstance } from 'fastify';
import { html, sendPage } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { page, pagedTable } from './layout.ts';
import {
  AIRLINES,
  CHECK_IN,
  clock,
  localTime,
  shortDate,
  STEP_FREE,
  WAY_OUT,
  type Airport,
  type Flight,
  type Groupdesk,
} from './state.ts';

const PERMIT_RULES = {
  never: 'No permit',
  border: 'To pass border control',
  always: 'For any transit',
};

function stop({ hub, terminal }: Flight, airport: Airport): string {
  return airport === hub ? `${hub.code} T${terminal}` : airport.code;
}

/** What the desk knows of flights, airports and borders. */
export function travelRoutes(app: FastifyInstance, { state }: Groupdesk): void {
  app.get('/flights', ({ query }, reply) => {
    const rows = state.flights.map((flight) => [
      flight.number,
      stop(flight, flight.from),
      localTime(flight.departs, flight.from),
      stop(flight, flight.to),
      localTime(flight.arrives, flight.to),
      flight.aircraft,
      flight.cancelled ? 'Cancelled' : flight.free,
    ]);
    const headings = ['Flight', 'From', 'Departs', 'To', 'Arrives', 'Aircraft', 'Free seats'];
    const content = html`<p>Times are local. The timetable does not show what the bulletins change.
      Free seats are those on sale, beside any that the group holds.</p>
      ${pagedTable('Timetable', headings, rows, query)}`;
    return sendPage(reply, page('Flights', content));
  });

  app.get('/bulletins', ({ query }, reply) => {
    const rows = state.bulletins.map((text) => [text]);
    return sendPage(
      reply,
      page('Bulletins', pagedTable('In force until further notice', ['Bulletin'], rows, query)),
    );
  });

  app.get('/airports', (_request, reply) => {
    const zones = [...state.ends, ...state.hubs].map(({ code, city, offset }) => [
      code,
      city,
      `UTC${offset < 0 ? '-' : '+'}${clock(Math.abs(offset))}`,
    ]);
    const hubs = state.hubs.map((hub) => [
      hub.code,
      hub.country,
      hub.sameTerminal,
      hub.otherTerminal,
      hub.border,
      `T${hub.detached}`,
    ]);
    const drives = Object.entries(state.drives).flatMap(([place, times]) =>
      Object.entries(times).map(([code, drive]) => [place, code, drive]),
    );
    const content = html`${dataTable('Time zones', ['Airport', 'City', 'Zone'], zones)}
      <p>At the start of a trip, be at the airport ${CHECK_IN.cabin} minutes before the flight, or ${CHECK_IN.hold} with hold baggage.
      At its end, it takes ${WAY_OUT.cabin} minutes from landing to the car, or ${WAY_OUT.hold} with hold baggage, all formalities included.</p>
      ${dataTable('Minimum connection, in minutes', ['Airport', 'Country', 'Same terminal', 'Other terminal', 'Extra for border control', 'Detached terminal'], hubs)}
      <p>The way between a detached terminal and any other leads through border control. So does the way to the baggage
      belts. The extra time is needed only once in a connection, and covers checking a bag in again.</p>
      ${dataTable('Drives', ['Set', 'Airport', 'Minutes'], drives)}`;
    return sendPage(reply, page('Airports', content));
  });

  app.get('/airlines', (_request, reply) => {
    const airlines = Object.entries(AIRLINES).map(([name, { code, alliance }]) => [
      code,
      name,
      alliance,
    ]);
    const fleet = Object.entries(STEP_FREE).map(([type, level]) => [
      type,
      level ? 'Step-free' : 'By stairs only',
    ]);
    const content = html`${dataTable('Airlines', ['Code', 'Airline', 'Alliance'], airlines)}
      <p>Hold baggage is checked through within an alliance. Otherwise its traveller collects it from the belt
      between the flights.</p>
      ${dataTable('Fleet', ['Aircraft', 'Boarding'], fleet)}`;
    return sendPage(reply, page('Airlines', content));
  });

  app.get('/permits', ({ query }, reply) => {
    const passports = Object.keys(state.hubs[0]?.permit ?? {});
    const rules = state.hubs.map(({ country, permit }) => [
      country,
      ...Object.values(permit).map((rule) => PERMIT_RULES[rule]),
    ]);
    const held = state.travellers.flatMap(({ name, permits }) =>
      permits.map(({ country, passport, until }) => [name, country, passport, shortDate(until)]),
    );
    const content = html`${dataTable('Who needs a transit permit, by passport', ['Transit in', ...passports], rules)}
      <p>A permit holds only with the passport that it was issued for, and must last to the local day of the onward flight.
      There is no time to get new ones. Everyone may enter the country of the new sets.</p>
      ${pagedTable('Permits held', ['Traveller', 'Country', 'Passport no.', 'Last day'], held, query)}`;
    return sendPage(reply, page('Permits', content));
  });
}
