import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { germanRules } from '../../kit/german.ts';
import { html, sendPage, TODAY } from '../../kit/index.ts';
import { articlePage } from './layout.ts';
import { resetMail } from './mails.ts';
import { reference } from './rules.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Utility } from './state.ts';

const RESET_PATH = '/neues-passwort/:token';
const PASSWORD_RULE = 'Das Passwort braucht mindestens zehn Zeichen, darunter eine Ziffer.';

const EXPIRED = articlePage(
  'Link nicht mehr gültig',
  html`<p>Dieser Link ist abgelaufen oder wurde ersetzt. <a href="/passwort-vergessen">Neuen Link anfordern</a></p>`,
);

export function passwordResetRoutes(app: FastifyInstance, site: Utility): void {
  const { state, accept } = site;

  app.addHook('preHandler', (request: FastifyRequest, reply: FastifyReply, done) => {
    const { token } = request.params as { token?: string };
    if (request.routeOptions.url !== RESET_PATH || token === state.resetToken) done();
    else void sendPage(reply, EXPIRED, 410);
  });

  serveUtilityForm(app, site, {
    path: '/passwort-vergessen',
    schema: z.object({
      customerNumber: reference('Bitte geben Sie Ihre Kundennummer ein.'),
      email: germanRules.email,
    }),
    render: (fields) =>
      articlePage(
        'Passwort zurücksetzen',
        html`<form method="post">
          ${fields.input({ name: 'customerNumber', label: 'Kundennummer' })}
          ${fields.input({ name: 'email', label: 'E-Mail-Adresse', attributes: { type: 'email' } })}
          <button class="button">Link anfordern</button>
        </form>`,
      ),
    submit(data, request): Outcome {
      if (data.customerNumber === state.customer.number && data.email === state.customer.email) {
        state.resetToken = `${state.resetSecret}${state.mailbox.length}`;
        state.mailbox.unshift(resetMail(state.resetToken, TODAY));
        accept(request, 'reset-request', data);
      }
      return {
        title: 'Bitte prüfen Sie Ihr Postfach',
        text: 'Wenn die Angaben zu einem Zugang passen, haben wir Ihnen einen Link geschickt.',
      };
    },
  });

  serveUtilityForm(app, site, {
    path: RESET_PATH,
    schema: z.object({
      password: z.string(PASSWORD_RULE).regex(/^(?=.*\d).{10,100}$/, PASSWORD_RULE),
      repeated: z.string('Bitte wiederholen Sie das Passwort.'),
    }),
    render: (fields) =>
      articlePage(
        'Neues Passwort festlegen',
        html`<form method="post">
          ${fields.input({ name: 'password', label: 'Neues Passwort', hint: PASSWORD_RULE, attributes: { type: 'password' } })}
          ${fields.input({ name: 'repeated', label: 'Passwort wiederholen', attributes: { type: 'password' } })}
          <button class="button">Passwort speichern</button>
        </form>`,
      ),
    submit({ password, repeated }, request): Outcome {
      if (password !== repeated)
        return { errors: { repeated: 'Die Passwörter stimmen nicht überein.' } };
      accept(request, 'password', { password }, { before: { password: state.customer.password } });
      state.customer.password = password;
      state.resetToken = undefined;
      return { title: 'Passwort geändert', text: 'Sie können sich jetzt damit anmelden.' };
    },
  });
}
