import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  BASE_STYLES,
  emailAddress,
  errorPages,
  filled,
  formFields,
  html,
  htmlDocument,
  notice,
  sendPage,
  serveFiles,
  serveForm,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { compact } from './rules.ts';
import type { Travel } from './state.ts';

export const SEATING = ['Front of the cabin', 'Over the wing', 'Rear of the cabin'] as const;

const checkIn = z.object({
  code: compact(/^[A-Z\d]{6}$/, 'A booking code has six letters and digits.'),
  familyName: filled('Enter the family name of a traveller.'),
  seating: z.enum(SEATING, 'Choose where to sit.'),
  email: emailAddress(),
});

function airlinePage(content: Content): Html {
  return htmlDocument({
    title: 'Tern Air',
    styles: ['/assets/base.css', '/assets/airline.css'],
    body: html`<header>Tern Air</header><main>${content}</main>`,
  });
}

function formPage(form?: FormState, problem?: string): Html {
  const fields = formFields(form);
  return airlinePage(html`${problem && notice('error', problem)}
    <form method="post" action="/">
      <div class="field-row">
        ${fields.input({ name: 'code', label: 'Booking code' })}
        ${fields.input({ name: 'familyName', label: 'Family name', hint: 'Of anyone on the booking.' })}
      </div>
      ${fields.select({ name: 'seating', label: 'Seats', choices: SEATING })}
      ${fields.input({ name: 'email', label: 'Send boarding passes to', attributes: { type: 'email' } })}
      <button class="button">Check in everyone</button>
    </form>`);
}

/** The partner airline's origin. */
export function airlineRoutes(app: FastifyInstance, { state, accept }: Travel): void {
  serveFiles(app, {
    '/assets/base.css': BASE_STYLES,
    '/assets/airline.css': new URL('./airline.css', import.meta.url),
  });
  errorPages(app, (status) =>
    airlinePage(html`<p>Error ${status}. <a href="/">Start again</a>.</p>`),
  );

  serveForm(app, '/', {
    schema: checkIn,
    render: (form) => formPage(form),
    submit({ data, values, request, reply }) {
      const { code, familyName, seating, email } = data;
      const booking = state.bookings.find(
        ({ airlineCode, cancelled }) => airlineCode === code && !cancelled,
      );
      const known = booking?.travellers.some(
        (traveller) => traveller.familyName.toLowerCase() === familyName.toLowerCase(),
      );
      if (!known) {
        const problem = 'We have no booking with that code and name.';
        return sendPage(reply, formPage({ values }, problem), 422);
      }
      accept(request, 'check-in', { code, seating, email });
      return reply.redirect('/done', 303);
    },
  });

  app.get('/done', (_request, reply) =>
    sendPage(
      reply,
      airlinePage(notice('success', 'You are checked in. We have emailed your boarding passes.')),
    ),
  );
}
