import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  filled,
  formFields,
  html,
  optionalText,
  serveForm,
  type FormState,
} from '../../kit/index.ts';
import type { Customer } from './customer.ts';
import { confirm } from './forms.ts';
import { renderPage, show, type Page } from './layout.ts';
import { signInRoute } from './sign-in.ts';
import type { Store } from './state.ts';

const SIGN_IN_AGAIN = '/konto/erneut-anmelden';
const REASONS = ['Ich bestelle zu selten', 'Ich war unzufrieden', 'Anderer Grund'];
const WRONG_NUMBER = 'Bitte geben Sie die Kundennummer dieses Kontos ein.';

function deletionPage({ number, recipes, orders }: Customer, form: FormState = {}): Page {
  const fields = formFields(form, 'de');
  return {
    title: 'Konto endgültig löschen',
    content: html`<form method="post" class="card">
      <p class="warning">Das Konto ${number} wird unwiderruflich gelöscht, samt ${recipes.length} Rezepten, Ihren Notizen und der Übersicht über ${orders.length} Bestellungen. Auch unser Kundendienst kann nichts davon wiederherstellen.</p>
      ${fields.select({ name: 'reason', label: 'Grund (optional)', choices: REASONS, optional: true })}
      ${fields.input({ name: 'number', label: 'Kundennummer zur Bestätigung' })}
      <p class="actions"><button class="button danger">Endgültig löschen</button> <a href="/konto">Konto behalten</a></p></form>`,
  };
}

export function closeAccountRoutes(app: FastifyInstance, site: Store): void {
  const { state, session, accept } = site;
  const { customer } = state;
  const deletion = z.object({
    reason: optionalText,
    number: filled(WRONG_NUMBER).refine(
      (number) => number.replace(/\s/g, '') === customer.number,
      WRONG_NUMBER,
    ),
  });

  app.get('/konto/schliessen', (_request, reply) =>
    show(site, reply, {
      title: 'Schade, dass Sie gehen möchten',
      content: html`<form method="post" action="/konto/stilllegen" class="card"><h2>Unser Vorschlag</h2>
        <p>Legen Sie Ihr Konto still. Sie hören nichts mehr von uns, und alle Daten bleiben für Ihre Rückkehr gespeichert.</p>
        <button class="button">Konto stilllegen</button></form>
        <p><a href="/konto/loeschen">Nein, Konto und Daten löschen</a></p>`,
    }),
  );

  app.post('/konto/stilllegen', (request, reply) => {
    accept(request, 'account-pause', { customer: customer.number });
    session(request).signedIn = false;
    return confirm(
      site,
      reply,
      'Ihr Konto ruht',
      'Ihre Daten bleiben gespeichert. Melden Sie sich einfach wieder an.',
    );
  });

  signInRoute(app, site, {
    path: SIGN_IN_AGAIN,
    title: 'Bitte melden Sie sich erneut an',
    note: html`<p>Vor diesem Schritt müssen wir sicher sein, dass Sie es sind.</p>`,
    next: '/konto/loeschen',
    reauthenticates: true,
  });

  serveForm(app, '/konto/loeschen', (request, reply, serve) => {
    if (!session(request).reauthenticated) return reply.redirect(SIGN_IN_AGAIN, 303);
    return serve({
      schema: deletion,
      render: (form) => renderPage(site, reply, deletionPage(customer, form)),
      submit({ data }) {
        state.accountDeleted = true;
        accept(request, 'account-deletion', { customer: customer.number, reason: data.reason });
        return confirm(
          site,
          reply,
          'Ihr Konto wurde gelöscht',
          'Sie sind abgemeldet. Als Gast können Sie weiterhin bestellen.',
        );
      },
    });
  });
}
