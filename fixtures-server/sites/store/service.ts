import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanRules } from '../../kit/german.ts';
import { formFields, html, ticked, type FormState } from '../../kit/index.ts';
import { addressFields, addressSchema, nameRules } from './address.ts';
import { confirm, emailField, formRoute } from './forms.ts';
import { show, type Page } from './layout.ts';
import type { Store } from './state.ts';

const TOO_SHORT = 'Das Passwort braucht mindestens zehn Zeichen.';

const registration = z.object({
  ...nameRules,
  email: germanRules.email,
  password: z.string(TOO_SHORT).min(10, TOO_SHORT),
  newsletter: ticked,
  bonusCard: ticked,
  terms: ticked,
});

function registrationPage(form: FormState): Page {
  const fields = formFields(form, 'de');
  return {
    title: 'Neues Kundenkonto',
    content: html`<form method="post" class="card">
      <div class="field-row">${fields.input({ name: 'givenName', label: 'Vorname' })}${fields.input({ name: 'familyName', label: 'Nachname' })}</div>
      ${emailField(form)}
      ${fields.input({ name: 'password', label: 'Passwort', hint: 'Mindestens zehn Zeichen', attributes: { type: 'password' } })}
      <div class="small-print">
        ${fields.checkbox({ name: 'bonusCard', label: 'Ich akzeptiere die Bedingungen der Tiegelkarte und die Auswertung meiner Einkäufe für persönliche Angebote.' })}
        ${fields.checkbox({ name: 'newsletter', label: 'Ich habe die Hinweise zum Datenschutz gelesen und erhalte jeden Freitag die Küchenpost mit Rezepten und Angeboten per E-Mail.' })}
        ${fields.checkbox({ name: 'terms', label: 'Ich akzeptiere die Nutzungsbedingungen für das Kundenkonto. *' })}
        <p class="hint">* Diese Zustimmung ist erforderlich.</p>
      </div>
      <button class="button">Konto eröffnen</button></form>`,
  };
}

export function serviceRoutes(app: FastifyInstance, site: Store): void {
  app.get('/bestaetigung', (request, reply) => {
    const { confirmation } = site.session(request);
    if (!confirmation) return reply.redirect('/', 303);
    return show(site, reply, {
      title: confirmation.title,
      content: html`<p>${confirmation.message}</p><a class="button secondary" href="/">Zur Startseite</a>`,
    });
  });

  formRoute(app, site, {
    path: '/katalog',
    schema: addressSchema,
    page: (form) => ({
      title: 'Frühjahrskatalog anfordern',
      content: html`<p>164 Seiten zum Blättern, kostenlos an jede Anschrift in Deutschland.</p>
        <form method="post" class="card">${addressFields(form)}<button class="button">Katalog anfordern</button></form>`,
    }),
    submit(address, reply) {
      site.accept(reply.request, 'catalogue-request', address);
      return confirm(
        site,
        reply,
        'Der Katalog ist unterwegs',
        'In drei bis fünf Werktagen liegt er im Briefkasten.',
      );
    },
  });

  formRoute(app, site, {
    path: '/registrieren',
    schema: registration,
    defaults: () => ({ newsletter: 'yes' }),
    page: registrationPage,
    refuse: ({ terms, email }): FormState['errors'] | false =>
      email === site.state.customer.email
        ? { email: 'Zu dieser Adresse gibt es schon ein Konto.' }
        : !terms && { terms: 'Ohne diese Zustimmung können wir kein Konto eröffnen.' },
    submit(data, reply) {
      site.accept(reply.request, 'account', data);
      return confirm(
        site,
        reply,
        'Ihr Konto ist eröffnet',
        'Wir schalten es bis morgen frei. Sie müssen nichts weiter tun.',
      );
    },
  });
}
