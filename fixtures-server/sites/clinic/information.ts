import type { FastifyInstance } from 'fastify';
import { html, longDate, TODAY } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { dataTable, facts } from '../../kit/parts.ts';
import { handbook } from './handbook.ts';
import { page, serveList } from './layout.ts';
import { MANAGER, WEEK, type ClinicState } from './state.ts';

const OVERVIEW = html`<section><h2>Due today</h2>
    <p>The on-call roster for the week of ${longDate(WEEK)}. The handbook says what it has to respect.</p></section>
  <section><h2>Around the clinic</h2><ul>
    <li>The lift in the east wing is being serviced until the end of the month.</li>
    <li>New name badges are ready at reception.</li>
    <li>The canteen now takes cards only.</li></ul></section>`;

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
    '/handbook': page('Handbook', handbook(state.policies)),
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
        ['Name', 'Ward', 'Role', 'Home', 'Car', 'Mentor', 'Contract'],
        staff.map(({ name, ward, role, home, ownsCar, mentor, contract }) => [
          name,
          ward,
          role,
          home,
          ownsCar ? 'Yes' : 'No',
          mentor && `${mentor.name}, until ${longDate(mentor.until)}`,
          contract,
        ]),
      ),
  });
  serveList(app, {
    title: 'Current roster',
    items: state.staff,
    render: (staff) =>
      dataTable(
        `As published for the week of ${longDate(TODAY)}`,
        ['Name', 'Ward', 'Shift'],
        staff.map(({ name, ward, currentShift }) => [name, ward, currentShift]),
      ),
  });
  serveList(app, {
    title: 'Training',
    items: state.certificates,
    render: (certificates) =>
      dataTable(
        'Certificates',
        ['Name', 'Course', 'Passed'],
        certificates.map(({ name, course, passed }) => [name, course, longDate(passed)]),
      ),
  });
  serveList(app, {
    title: 'Buses',
    items: state.buses,
    render: (lines) =>
      dataTable(
        'First bus in to the clinic, and last bus out',
        ['Village', 'Monday to Friday', 'Saturday', 'Sunday'],
        lines.map(({ village, services }) => [
          village,
          ...services.map((one) => (one ? `In ${one.firstIn}, out ${one.lastOut}` : 'No service')),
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
