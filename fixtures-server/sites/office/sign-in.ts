import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  emailAddress,
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { gatePage } from './layout.ts';
import { postForm } from './parts.ts';
import { userOf } from './screens.ts';
import type { Employee, Office } from './state.ts';

const credentials = z.object({ email: emailAddress(), password: z.string('Enter your password.') });

export function signInRoutes(app: FastifyInstance, site: Office): void {
  const { state, session, accept } = site;

  function signInPage(form: FormState = {}, refused = false): Html {
    const fields = formFields(form);
    return gatePage(
      'Staff sign-in',
      html`${refused && notice('error', 'The email or the password is wrong.')}
        ${postForm('Sign in', [
          fields.input({ name: 'email', label: 'Work email', attributes: { type: 'email' } }),
          fields.input({ name: 'password', label: 'Password', attributes: { type: 'password' } }),
        ])}
        ${
          state.trustedDevice &&
          html`<form method="post" action="/sign-in/device"><p><button class="button secondary">Continue as ${state.clerk.name}</button></p></form>`
        }`,
    );
  }

  function admit(request: FastifyRequest, reply: FastifyReply, user: Employee): FastifyReply {
    session(request).user = user;
    accept(request, 'sign-in', { email: user.email ?? '' });
    return reply.redirect('/', 303);
  }

  serveForm(app, '/sign-in', (request, reply, serve) => {
    if (request.method !== 'POST' && userOf(site, request)) return reply.redirect('/', 303);
    return serve({
      schema: credentials,
      render: (form) => signInPage(form),
      submit({ data, values }) {
        const { email, password } = data;
        const user = state.staff.find((each) => each.email === email && each.password === password);
        return user
          ? admit(request, reply, user)
          : sendPage(reply, signInPage({ values }, true), 401);
      },
    });
  });

  app.post('/sign-in/device', (request, reply) =>
    state.trustedDevice ? admit(request, reply, state.clerk) : reply.redirect('/sign-in', 303),
  );

  app.post('/sign-out', (request, reply) => {
    const user = userOf(site, request);
    session(request).user = null;
    if (user) accept(request, 'sign-out', { email: user.email ?? '' });
    return reply.redirect('/sign-in', 303);
  });
}
