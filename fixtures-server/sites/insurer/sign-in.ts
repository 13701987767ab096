import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  formFields,
  html,
  notice,
  readForm,
  sendPage,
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
  app.get<{ Querystring: { grund?: string } }>('/anmelden', ({ query }, reply) => {
    const reason = REASONS.get(query.grund ?? '');
    return sendPage(reply, signInPage(reason && notice('info', reason)));
  });

  app.post('/anmelden', (request, reply) => {
    const form = readForm(request.body, credentials);
    if (!form.data) return sendPage(reply, signInPage(undefined, form), 422);
    const { number, password } = state.customer;
    if (!isSameNumber(form.data.customer, number) || form.data.password !== password) {
      return sendPage(
        reply,
        signInPage(notice('error', 'Kundennummer oder Passwort ist falsch.'), form),
        401,
      );
    }
    if (state.mustChangePassword) {
      session(request).changingPassword = true;
      return reply.redirect('/anmelden/passwort', 303);
    }
    session(request).signedIn = true;
    accept(request, 'sign-in', { customer: number });
    return reply.redirect('/portal', 303);
  });

  app.get('/anmelden/passwort', (request, reply) =>
    session(request).changingPassword
      ? sendPage(reply, passwordPage(state))
      : reply.redirect('/anmelden', 303),
  );

  app.post('/anmelden/passwort', (request, reply) => {
    if (!session(request).changingPassword || !state.mustChangePassword)
      return reply.redirect('/anmelden', 303);
    const form = readForm(request.body, newPasswordForm(state));
    if (!form.data) return sendPage(reply, passwordPage(state, form), 422);
    state.customer.password = form.data.password;
    state.mustChangePassword = false;
    session(request).changingPassword = false;
    accept(request, 'password', { password: form.data.password });
    return reply.redirect('/anmelden?grund=passwort', 303);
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
