import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { germanRules } from '../../kit/german.ts';
import { formFields, html, type FormState, type Html } from '../../kit/index.ts';
import { emailField, formRoute } from './forms.ts';
import type { Store } from './state.ts';

export function isSignedIn({ state, session }: Store, request: FastifyRequest): boolean {
  return !state.accountDeleted && (session(request).signedIn ?? state.signedIn);
}

export function requireSignIn(app: FastifyInstance, site: Store): void {
  app.addHook('preHandler', (request, reply, done) => {
    if (isSignedIn(site, request)) done();
    else void reply.redirect('/anmelden', 303);
  });
}

interface SignIn {
  path: string;
  title: string;
  note: Html;
  /** Where it leads. */
  next: string;
  /** Whether this sign-in also unlocks the closing of the account. */
  reauthenticates: boolean;
}

export function signInRoute(
  app: FastifyInstance,
  site: Store,
  { path, title, note, next, reauthenticates }: SignIn,
): void {
  const { state } = site;
  formRoute(app, site, {
    path,
    schema: z.object({
      email: germanRules.email,
      password: z.string('Bitte geben Sie Ihr Passwort ein.'),
    }),
    page: (form: FormState) => ({
      title,
      content: html`${note}<form method="post" class="card">${emailField(form)}
        ${formFields(form, 'de').input({ name: 'password', label: 'Passwort', attributes: { type: 'password' } })}
        <button class="button">Anmelden</button></form>`,
    }),
    refuse: ({ email, password }) =>
      (state.accountDeleted ||
        email !== state.customer.email ||
        password !== state.customer.password) && {
        password: 'E-Mail-Adresse und Passwort passen zu keinem Konto.',
      },
    submit({ email }, reply) {
      Object.assign(site.session(reply.request), {
        signedIn: true,
        reauthenticated: reauthenticates,
      });
      site.accept(reply.request, 'sign-in', { email });
      return reply.redirect(next, 303);
    },
  });
}

export function signInRoutes(app: FastifyInstance, site: Store): void {
  signInRoute(app, site, {
    path: '/anmelden',
    title: 'Anmeldung',
    note: html`<p>Neu bei uns? <a href="/registrieren">Jetzt registrieren</a></p>`,
    next: '/konto',
    reauthenticates: false,
  });

  app.post('/abmelden', (request, reply) => {
    Object.assign(site.session(request), {
      signedIn: false,
      reauthenticated: false,
      checkout: undefined,
    });
    return reply.redirect('/', 303);
  });
}
