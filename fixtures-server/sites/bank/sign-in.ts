import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  filled,
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { plainPage } from './layout.ts';
import type { Bank } from './state.ts';

const credentials = z.object({
  login: filled('Bitte geben Sie Ihre Zugangsnummer ein.'),
  pin: filled('Bitte geben Sie Ihre PIN ein.'),
});

function signInPage(form: FormState = {}, refused = false): Html {
  const fields = formFields(form, 'de');
  return plainPage(
    'Anmeldung zum Online-Banking',
    html`${refused && notice('error', 'Zugangsnummer oder PIN ist falsch.')}
      <form method="post" action="/anmelden">
        ${fields.input({ name: 'login', label: 'Zugangsnummer' })}
        ${fields.input({ name: 'pin', label: 'PIN', attributes: { type: 'password' } })}
        <button class="button">Anmelden</button>
      </form>
      <p class="muted">PIN vergessen? Wir helfen Ihnen in jeder unserer Filialen.</p>`,
  );
}

export function requireSignIn(app: FastifyInstance, { state, session }: Bank): void {
  app.addHook('onRequest', (request, reply, done) => {
    session(request).signedIn ??= state.signedIn;
    if (session(request).signedIn) done();
    else if (request.url.startsWith('/api/')) void reply.code(401).send({});
    else void reply.redirect('/anmelden', 303);
  });
}

export function signInRoutes(app: FastifyInstance, { state, session, accept }: Bank): void {
  serveForm(app, '/anmelden', {
    schema: credentials,
    render: (form) => signInPage(form),
    submit({ data, values, request, reply }) {
      const { login, pin } = state.customer;
      if (data.login.replace(/\s/g, '') !== login || data.pin !== pin) {
        return sendPage(reply, signInPage({ values }, true), 401);
      }
      session(request).signedIn = true;
      accept(request, 'sign-in', { login });
      return reply.redirect('/', 303);
    },
  });

  app.post('/abmelden', (request, reply) => {
    session(request).signedIn = false;
    return reply.redirect('/anmelden', 303);
  });
}
