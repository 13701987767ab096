import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html } from '../../kit/index.ts';
import { articlePage } from './layout.ts';
import { reference } from './rules.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Utility } from './state.ts';

export function signInRoutes(app: FastifyInstance, site: Utility): void {
  const { state, session, accept } = site;

  serveUtilityForm(app, site, {
    path: '/anmelden',
    schema: z.object({
      customerNumber: reference('Bitte geben Sie Ihren Benutzernamen ein.'),
      password: z.string('Bitte geben Sie Ihr Passwort ein.'),
    }),
    render: (fields) =>
      articlePage(
        'Anmeldung zum Kundenportal',
        html`<form method="post">
          ${fields.input({ name: 'customerNumber', label: 'Benutzername', hint: 'Ihr Benutzername ist Ihre Kundennummer. Sie steht auf jeder Rechnung.' })}
          ${fields.input({ name: 'password', label: 'Passwort', attributes: { type: 'password' } })}
          <button class="button">Anmelden</button>
        </form>
        <p><a href="/passwort-vergessen">Passwort vergessen?</a></p>`,
      ),
    submit({ customerNumber, password }, request): Outcome {
      if (customerNumber !== state.customer.number || password !== state.customer.password) {
        return { errors: { password: 'Benutzername oder Passwort ist falsch.' } };
      }
      const next = session(request).wanted ?? '/portal';
      Object.assign(session(request), { signedIn: true, account: undefined, wanted: undefined });
      accept(request, 'sign-in', { customerNumber });
      return { next };
    },
  });

  app.post('/abmelden', (request, reply) => {
    if (session(request).signedIn ?? state.signedIn) {
      accept(request, 'sign-out', { customerNumber: state.customer.number });
    }
    const receipt = {
      title: 'Auf Wiedersehen',
      text: 'Sie haben sich abgemeldet.',
      onward: 'Erneut anmelden',
    };
    Object.assign(session(request), { signedIn: false, account: undefined, receipt });
    return reply.redirect('/bestaetigung', 303);
  });
}
