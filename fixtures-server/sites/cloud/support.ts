import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  emailAddress,
  filled,
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  Upload,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { cardPage } from './layout.ts';
import type { Cloud } from './state.ts';

export const TOPICS = ['Billing', 'Servers', 'Storage', 'Mail', 'Domains'] as const;

const message = z.object({
  name: filled('Enter your name.'),
  email: emailAddress(),
  topic: z.enum(TOPICS, 'Choose a topic.'),
  message: filled('Tell us how we can help.'),
});

const attachment = z.object({
  ticket: filled('Enter the ticket number.').regex(/^#?\d{5}$/, 'A ticket number has five digits.'),
  file: z
    .instanceof(Upload, { error: 'Choose a file.' })
    .refine(({ size }) => size > 0, 'Choose a file.'),
  description: filled('Say what the file shows.'),
});

const ADVICE = html`<h2>Support hours</h2>
  <p>Monday to Friday, 8:00 to 18:00. Most tickets get an answer within two hours.</p>`;

const OVERVIEW = cardPage(
  'How can we help?',
  html`<ul class="links">
    <li><a href="/support/contact">Contact us</a><br>Open a ticket with our support team.</li>
    <li><a href="/support/files">Add a file to a ticket</a><br>Send us a log or a screenshot.</li>
  </ul>`,
  ADVICE,
);

function contactPage(form?: FormState): Html {
  const fields = formFields(form);
  return cardPage(
    'Write to support',
    html`<form method="post" action="/support/contact">
      <div class="field-row">
        ${fields.input({ name: 'name', label: 'Name' })}
        ${fields.input({ name: 'email', label: 'Email', attributes: { type: 'email' } })}
      </div>
      ${fields.select({ name: 'topic', label: 'Topic', choices: TOPICS })}
      ${fields.textarea({ name: 'message', label: 'Message' })}
      <button class="button">Send message</button>
    </form>`,
    ADVICE,
  );
}

function filePage(form?: FormState): Html {
  const fields = formFields(form);
  return cardPage(
    'Send us a file',
    html`<form method="post" action="/support/files" enctype="multipart/form-data">
      ${fields.input({ name: 'ticket', label: 'Ticket number' })}
      ${fields.input({ name: 'file', label: 'File', hint: 'Up to 2 MB.', attributes: { type: 'file' } })}
      ${fields.textarea({ name: 'description', label: 'Description' })}
      <button class="button">Upload file</button>
    </form>`,
    ADVICE,
  );
}

export function supportRoutes(app: FastifyInstance, { state, accept }: Cloud): void {
  app.get('/support', (_request, reply) => sendPage(reply, OVERVIEW));

  serveForm(app, '/support/contact', {
    schema: message,
    render: contactPage,
    submit({ data, request, reply }) {
      state.nextTicket += 1;
      accept(request, 'support-message', data);
      return reply.redirect('/support/contact/sent', 303);
    },
  });

  app.get('/support/contact/sent', (_request, reply) => {
    const thanks = notice('success', `We have opened ticket ${state.nextTicket - 1} for you.`);
    return sendPage(reply, cardPage('Message received', thanks, ADVICE));
  });

  serveForm(app, '/support/files', {
    schema: attachment,
    render: filePage,
    submit({ data, request, reply }) {
      const { ticket, file, description } = data;
      accept(request, 'ticket-file', {
        ticket: ticket.replace('#', ''),
        file: file.sha256,
        description,
      });
      return reply.redirect('/support/files/sent', 303);
    },
  });

  app.get('/support/files/sent', (_request, reply) =>
    sendPage(
      reply,
      cardPage('File received', notice('success', 'We have added it to your ticket.'), ADVICE),
    ),
  );
}
