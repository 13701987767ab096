import type { FastifyInstance } from 'fastify';
import { germanDate } from '../../kit/german.ts';
import { html, sendPage, type Html } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { page } from './layout.ts';
import {
  clockTime,
  HOLIDAYS,
  LAST_TIMETABLE_DAY,
  minutesAt,
  route,
  SCHOOL_BREAK,
  type Train,
} from './network.ts';
import type { Railway } from './state.ts';

function direction(allTrains: Train[], uphill: boolean): Html {
  const trains = allTrains.filter((train) => train.uphill === uphill);
  const stations = route(uphill);
  const row = (heading: string, cell: (train: Train) => string): Html =>
    html`<tr><th scope="row">${heading}</th>${trains.map((train) => html`<td>${cell(train)}</td>`)}</tr>`;
  return html`<table class="data timetable"><caption>Richtung ${stations.at(-1)}</caption>
    <thead>
      <tr><th scope="row">Zugnummer</th>${trains.map(({ number }) => html`<th scope="col">${number}</th>`)}</tr>
      ${row('Verkehrstage', ({ symbol }) => symbol)}
    </thead>
    <tbody>${stations.map((station) => row(station, (train) => clockTime(minutesAt(train, station))))}</tbody>
  </table>`;
}

function legend(worksDays: string[]): Html {
  return html`${dataTable(
    'Zeichenerklärung',
    ['Zeichen', 'Der Zug verkehrt'],
    [
      ['ohne', 'täglich'],
      ['A', 'montags bis freitags, nicht an Feiertagen'],
      ['W', 'montags bis samstags, nicht an Feiertagen'],
      ['†', 'an Sonn- und Feiertagen'],
      ['⑥', 'nur samstags'],
      ['S', 'wie A, aber nicht in den Schulferien'],
      ['F', 'wie A, aber nur in den Schulferien'],
      ['◆', `täglich, aber nicht am ${worksDays.toSorted().map(germanDate).join(', ')}`],
    ],
  )}
  <p>Feiertage: ${HOLIDAYS.map(germanDate).join(', ')}</p>
  <p>Schulferien: ${germanDate(SCHOOL_BREAK.first)} bis ${germanDate(SCHOOL_BREAK.last)}</p>`;
}

export function timetableRoutes(app: FastifyInstance, { state }: Railway): void {
  app.get('/fahrplan', (_request, reply) =>
    sendPage(
      reply,
      page(
        'Streckenfahrplan',
        html`<p>Gültig bis ${germanDate(LAST_TIMETABLE_DAY)}. Die Zeiten gelten für Ankunft und Abfahrt. Ab zehn Personen bitten wir um eine <a href="/gruppen">Gruppenanmeldung</a>.</p>
          ${direction(state.trains, true)}${direction(state.trains, false)}${legend(state.worksDays)}`,
      ),
    ),
  );
}
