import type { FastifyInstance } from 'fastify';
import { html, longDate } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { dataTable, facts } from '../../kit/parts.ts';
import { page, serveList } from './layout.ts';
import { MANAGER, WEEK, type ClinicState } from './state.ts';

const OVERVIEW = html`<section><h2>Due today</h2>
    <p>The on-call roster for the week of ${longDate(WEEK)}. The handbook says what it has to respect.</p></section>
  <section><h2>Around the clinic</h2><ul>
    <li>The lift in the east wing is being serviced until the end of the month.</li>
    <li>New name badges are ready at reception.</li>
    <li>The canteen now takes cards only.</li></ul></section>`;

const HANDBOOK = html`<section><h2>1. On-call shifts</h2>
    <p>A roster runs from Monday to Sunday. A day has three shifts: morning (06:00 to 12:00), afternoon (12:00 to 18:00) and evening (18:00 to midnight).</p>
    <p>Everyone on the staff list takes exactly one of their own ward's open shifts, and no two people of a ward take the same one. The agency covers all other shifts.</p></section>
  <section><h2>2. Wishes</h2>
    <p>Every wish on the message board is binding, unless its author has withdrawn or replaced it. The author's latest word on it counts. A wish is for the roster now being planned, unless it names another week. A colleague who is named in it may work on any ward.</p></section>
  <section><h2>3. Leave</h2>
    <p>Nobody works during approved leave, which includes its first and its last day.</p></section>
  <section><h2>4. Contracts and mentoring</h2>
    <p>A limit in a contract, as shown on the staff list, always applies. For as long as someone has a mentor, the two work on the same day.</p></section>
  <section><h2>5. Training</h2>
    <p>Where a ward's notes ask for some training on a shift, that shift goes to one of the ward's staff who has it.</p></section>
  <section><h2>6. Publishing</h2>
    <p>Rotawick does not compare a roster with wishes or rules; the roster desk does. Publishing sends the roster to all staff and to the agency, and cannot be undone.</p></section>
  <section><h2>7. Pay</h2>
    <p>The on-call allowance is paid with the following month's salary. Claim travel costs within 30 days.</p></section>`;

const CONTACTS = facts({
  'Clinic manager': `${MANAGER}, extension 301`,
  Agency: 'bookings@tidewell-locums.example',
  Payroll: 'Extension 318',
  Facilities: 'Extension 344',
});

/** The pages that only show things. The wishes and rules are spread over them. */
export function informationRoutes(app: FastifyInstance, state: ClinicState): void {
  servePages(app, {
    '/': page('Overview', OVERVIEW),
    '/handbook': page('Handbook', HANDBOOK),
    '/contacts': page('Contacts', CONTACTS),
  });
  serveList(app, {
    title: 'Messages',
    items: state.messages.toReversed(),
    render: (messages) =>
      messages.map(
        ({ number, author, sent, body }) => html`<article>
          <h2>Message ${number} from ${author} <small class="muted">${longDate(sent)}</small></h2>
          <p>${body}</p></article>`,
      ),
  });
  serveList(app, {
    title: 'Leave',
    items: state.leave,
    render: (requests) =>
      dataTable(
        'Leave requests',
        ['Name', 'First day', 'Last day', 'Status'],
        requests.map(({ name, from, to, status }) => [name, longDate(from), longDate(to), status]),
      ),
  });
  serveList(app, {
    title: 'Staff',
    items: state.staff,
    render: (staff) =>
      dataTable(
        'Staff list',
        ['Name', 'Ward', 'Role', 'Training', 'Mentor', 'Contract'],
        staff.map(({ name, ward, role, training, mentor, contract }) => [
          name,
          ward,
          role,
          training.join(', '),
          mentor && `${mentor.name}, until ${longDate(mentor.until)}`,
          contract,
        ]),
      ),
  });
  serveList(app, {
    title: 'Wards',
    items: state.wards,
    render: (wards) =>
      dataTable(
        `Wards in the week of ${longDate(WEEK)}`,
        ['Ward', 'Open shifts', 'Notes'],
        wards.map(({ name, open, notes }) => [name, open.join(', '), notes.join(' ')]),
      ),
  });
}
