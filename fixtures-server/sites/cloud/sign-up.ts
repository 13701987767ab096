import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  emailAddress,
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  ticked,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { cardPage } from './layout.ts';
import type { Cloud } from './state.ts';

const USER_NAME_RULE = 'Use 4 to 30 letters, digits and hyphens.';

function signUpPage(form?: FormState): Html {
  const fields = formFields(form);
  return cardPage(
    'Create your account',
    html`<form method="post" action="/sign-up">
      ${fields.input({ name: 'userName', label: 'User name', hint: 'Your team will see this name.' })}
      ${fields.input({ name: 'email', label: 'Email', attributes: { type: 'email' } })}
      ${fields.input({ name: 'password', label: 'Password', hint: 'At least 10 characters.', attributes: { type: 'password' } })}
      ${fields.checkbox({ name: 'news', label: 'Send me product news' })}
      <button class="button">Create account</button>
    </form>`,
    html`<h2>Free to begin</h2><p>The Seedling plan needs no card, and never runs out.</p>`,
  );
}

export function signUpRoutes(app: FastifyInstance, { state, accept }: Cloud): void {
  const account = z.object({
    userName: z
      .string(USER_NAME_RULE)
      .trim()
      .toLowerCase()
      .regex(/^[a-z0-9-]{4,30}$/, USER_NAME_RULE)
      .refine((name) => !state.takenUserNames.includes(name), 'That user name is taken.'),
    email: emailAddress(),
    password: z.string('Choose a password.').min(10, 'That password is too short.'),
    news: ticked,
  });

  serveForm(app, '/sign-up', {
    schema: account,
    render: signUpPage,
    submit({ data, request, reply }) {
      state.takenUserNames.push(data.userName);
      accept(request, 'account', data);
      return reply.redirect('/sign-up/done', 303);
    },
  });

  app.get('/sign-up/done', (_request, reply) =>
    sendPage(reply, cardPage('Welcome aboard', notice('success', 'Your account is ready.'))),
  );
}
