import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { emailAddress, filled, html } from '../../kit/index.ts';
import { slug } from './catalog.ts';
import { COURSE_DAYS, PROGRAMME } from './programme.ts';
import { serveShopForm, type ShopForm } from './forms.ts';
import type { Shop } from './state.ts';

const booking = z.object({
  day: z.enum(COURSE_DAYS, 'Choose a date.'),
  participant: filled('Say who is coming.'),
  email: emailAddress(),
});

function bookingForm(course: string): ShopForm {
  return {
    write: 'course-booking',
    title: `Course: ${course}`,
    note: html`<h2>Learn with our guides</h2>
      <p>Groups of up to eight meet at our Stonebeck store. Courses are free, and we lend you the gear.</p>`,
    schema: booking,
    subject: { course },
    controls: (fields) => html`
      ${fields.select({ name: 'day', label: 'Date', choices: COURSE_DAYS })}
      ${fields.input({ name: 'participant', label: 'Full name' })}
      ${fields.input({ name: 'email', label: 'Email', attributes: { type: 'email' } })}`,
    button: 'Book a place',
    thanks: 'The place is booked. Joining instructions will follow by email.',
  };
}

/** Only the main menu links to the courses. */
export function courseRoutes(app: FastifyInstance, site: Shop): void {
  const courses = Object.values(PROGRAMME).flat();
  serveShopForm(app, site, '/courses/:id', (id) => {
    const course = courses.find((name) => slug(name) === id);
    return course === undefined ? undefined : bookingForm(course);
  });
}
