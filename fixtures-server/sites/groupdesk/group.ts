import type { FastifyInstance } from 'fastify';
import { html, sendPage } from '../../kit/index.ts';
import { page, pagedTable } from './layout.ts';
import { clock, localTime, type Duty, type Flight, type Groupdesk, type Tie } from './state.ts';

const TIES: Record<Tie['kind'], string> = {
  'same flights': 'Must be on the same flights as',
  'same destination': 'Must end the trip at the same airport as',
  'other hub': 'Must not change planes at the same airport as',
};

function seatOn({ number, cancelled }: Flight): string {
  return cancelled ? `${number} (cancelled)` : number;
}

function dutyCells({ title, place, at, zone }: Duty): string[] {
  return [title, place, `${localTime(at, zone)} ${zone.city} time`];
}

/** What the desk knows of the travellers. */
export function groupRoutes(app: FastifyInstance, { state }: Groupdesk): void {
  app.get('/', ({ query }, reply) => {
    const rows = state.travellers.map(({ name }) => [
      name,
      ...(state.bookings.get(name) ?? []).map(seatOn),
    ]);
    const content = html`<p>Flights were cancelled overnight. The airlines moved some travellers to other
      flights by themselves. Neither they nor this desk check whether a trip works for the traveller.</p>
      ${pagedTable('Seats held', ['Traveller', 'First flight', 'Second flight'], rows, query)}`;
    return sendPage(reply, page('Bookings', content));
  });

  app.get('/crew', ({ query }, reply) => {
    const rows = state.travellers.map((traveller) => [
      traveller.name,
      traveller.nationality,
      traveller.passport,
      traveller.holdBag ? 'Flight case in the hold' : 'Cabin bag only',
      [
        traveller.wheelchair && 'Cannot manage steps.',
        traveller.tie && `${TIES[traveller.tie.kind]} ${traveller.tie.to}.`,
      ]
        .filter(Boolean)
        .join(' '),
    ]);
    const headings = ['Traveller', 'Passport of', 'Passport no.', 'Baggage', 'Notes'];
    const content = html`<p>As filed last week. Later changes are under Messages.</p>
      ${pagedTable('Crew list', headings, rows, query)}`;
    return sendPage(reply, page('Crew', content));
  });

  app.get('/schedule', ({ query }, reply) => {
    const rows = state.travellers.map(({ name, lastDuty, firstCall }) => [
      name,
      ...dutyCells(lastDuty),
      ...dutyCells(firstCall),
    ]);
    const headings = [
      'Traveller',
      'Last duty',
      'Old set',
      'Ends',
      'First call',
      'New set',
      'Begins',
    ];
    const content = html`<p>As filed last week. Everyone stays on the old set until their last duty ends, and must be
      on the new set when their first call begins; to the minute is enough. A duty or call keeps its set and time
      whoever takes it on.</p>
      ${pagedTable('Unit move', headings, rows, query)}`;
    return sendPage(reply, page('Schedule', content));
  });

  app.get('/messages', ({ query }, reply) => {
    const rows = state.messages.map(({ from, text }, at) => [
      `Today ${clock(5 + 2 * at)}`,
      from,
      text,
    ]);
    const content = pagedTable('Newest first', ['Sent', 'From', 'Message'], rows.reverse(), query);
    return sendPage(reply, page('Messages', content));
  });
}
