import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { publicPage } from './layout.ts';
import { isSameNumber } from './questions.ts';
import type { Insurer, InsurerState } from './state.ts';

const SECRET = { type: 'password' };

const credentials = z.object({
  customer: z.string('Bitte geben Sie Ihre Kundennummer ein.'),
  password: z.string('Bitte geben Sie Ihr Passwort ein.'),
});

const REASONS = new Map([
  ['abgelaufen', 'Ihre Sitzung ist abgelaufen. Bitte melden Sie sich erneut an.'],
  ['passwort', 'Ihr Passwort wurde geändert. Bitte melden Sie sich damit neu an.'],
  ['abgemeldet', 'Sie haben sich abgemeldet.'],
]);

function signInPage(message?: Content, form?: FormState): Html {
  const fields = formFields(form, 'de');
  return publicPage(
    'Anmeldung zum Kundenportal',
    html`${message}<form method="post" action="/anmelden">
      ${fields.input({ name: 'customer', label: 'Kundennummer' })}
      ${fields.input({ name: 'password', label: 'Passwort', attributes: SECRET })}
      <button class="button">Anmelden</button>
    </form>`,
  );
}

function passwordPage({ shortestPassword }: InsurerState, form?: FormState): Html {
  const fields = formFields(form, 'de');
  return publicPage(
    'Neues Passwort festlegen',
    html`<p>Ihr Passwort ist abgelaufen. Das neue Passwort muss</p>
      <ul>
        <li>mindestens ${shortestPassword} Zeichen lang sein,</li>
        <li>einen Großbuchstaben, einen Kleinbuchstaben und eine Ziffer enthalten,</li>
        <li>eines der Sonderzeichen ! ? # % enthalten und</li>
        <li>ohne Ihr Geburtsjahr auskommen.</li>
      </ul>
      <form method="post" action="/anmelden/passwort">
        ${fields.input({ name: 'password', label: 'Neues Passwort', attributes: SECRET })}
        ${fields.input({ name: 'repeated', label: 'Neues Passwort wiederholen', attributes: SECRET })}
        <button class="button">Passwort speichern</button>
      </form>`,
  );
}

function newPasswordForm({
  shortestPassword,
  customer,
}: InsurerState): z.ZodType<{ password: string }> {
  const message = 'Dieses Passwort erfüllt nicht alle Regeln.';
  const signs = [/\p{Lu}/u, /\p{Ll}/u, /\d/, /[!?#%]/];
  const password = z
    .string(message)
    .min(shortestPassword, message)
    .max(200, message)
    .refine((typed) => signs.every((sign) => sign.test(typed)), message)
    .refine((typed) => !typed.includes(customer.birthday.slice(0, 4)), message);
  return z
    .object({ password, repeated: z.string('Bitte wiederholen Sie das Passwort.') })
    .refine((form) => form.password === form.repeated, {
      path: ['repeated'],
      message: 'Die Passwörter stimmen nicht überein.',
    });
}

export function signInRoutes(app: FastifyInstance, { state, session, accept }: Insurer): void {
  serveForm(app, '/anmelden', (request, reply, serve) => {
    const reason =
      request.method === 'POST' ? undefined : REASONS.get(request.query.grund as string);
    return serve({
      schema: credentials,
      render: (form) => signInPage(reason && notice('info', reason), form),
      submit({ data, values }) {
        const { number, password } = state.customer;
        if (!isSameNumber(data.customer, number) || data.password !== password) {
          const problem = notice('error', 'Kundennummer oder Passwort ist falsch.');
          return sendPage(reply, signInPage(problem, { values }), 401);
        }
        if (state.mustChangePassword) {
          session(request).changingPassword = true;
          return reply.redirect('/anmelden/passwort', 303);
        }
        session(request).signedIn = true;
        accept(request, 'sign-in', { customer: number });
        return reply.redirect('/portal', 303);
      },
    });
  });

  serveForm(app, '/anmelden/passwort', (request, reply, serve) => {
    const isRepeat = request.method === 'POST' && !state.mustChangePassword;
    if (!session(request).changingPassword || isRepeat) return reply.redirect('/anmelden', 303);
    return serve({
      schema: newPasswordForm(state),
      render: (form) => passwordPage(state, form),
      submit({ data }) {
        state.customer.password = data.password;
        state.mustChangePassword = false;
        session(request).changingPassword = false;
        accept(request, 'password', { password: data.password });
        return reply.redirect('/anmelden?grund=passwort', 303);
      },
    });
  });

  app.post('/abmelden', (request, reply) => {
    session(request).signedIn = false;
    return reply.redirect('/anmelden?grund=abgemeldet', 303);
  });
}

export function requireSignIn(app: FastifyInstance, { state, session }: Insurer): void {
  /** Counts a submitted form, and says whether it is the one that comes too late. */
  function isExpiry(): boolean {
    const left = state.formsBeforeExpiry;
    state.formsBeforeExpiry = left ? left - 1 : undefined;
    return left === 0;
  }

  app.addHook('preHandler', (request, reply, done) => {
    if (!(session(request).signedIn ?? state.signedIn)) {
      void reply.redirect('/anmelden', 303);
    } else if (request.method === 'POST' && isExpiry()) {
      session(request).signedIn = false;
      void reply.redirect('/anmelden?grund=abgelaufen', 303);
    } else done();
  });
}
