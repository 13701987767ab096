import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { germanRules } from '../../kit/german.ts';
import { formFields, html, readForm, sendPage } from '../../kit/index.ts';
import { confirm, emailField, formRoute, tickedValues } from './forms.ts';
import { errorPage } from './layout.ts';
import type { Consent, Partner, Store } from './state.ts';

const NOTHING: Consent = { consented: [], legitimateInterest: [] };

const layerChoice = z.object({
  choice: z.enum(['all', 'none', 'selection']),
  consented: tickedValues,
  interest: tickedValues,
  back: z
    .string()
    .regex(/^\/(?![/\\])[!-~]*$/)
    .catch('/'),
});

export function consentRoutes(app: FastifyInstance, site: Store): void {
  const { state, session, accept } = site;
  const named = (fits: (partner: Partner) => boolean): string[] =>
    state.partners.filter(fits).map(({ name }) => name);

  function save(request: FastifyRequest, consent: Consent): void {
    const before = session(request).consent ?? NOTHING;
    session(request).consent = consent;
    accept(request, 'consent', { ...consent }, { before: { ...before } });
  }

  app.post('/einwilligung/kategorien', (request, reply) => {
    const { data } = readForm(request.body, z.object({ categories: z.array(z.string()) }));
    if (!data || state.consentLayer !== 'banner') return reply.code(400).send();
    save(request, {
      ...NOTHING,
      consented: named(({ purpose }) => data.categories.includes(purpose)),
    });
    return reply.code(204).send();
  });

  app.post('/einwilligung', (request, reply) => {
    const { data } = readForm(request.body, layerChoice);
    const listed = state.consentLayer === 'partners';
    if (!data || !(listed || (state.consentLayer === 'wall' && data.choice === 'all'))) {
      return sendPage(reply, errorPage(400), 400);
    }
    const selected = data.choice === 'selection';
    save(request, {
      consented: named(({ name }) =>
        selected ? data.consented.includes(name) : data.choice === 'all',
      ),
      legitimateInterest: named(
        ({ name, claimsInterest }) =>
          listed && claimsInterest && (!selected || data.interest.includes(name)),
      ),
    });
    return reply.redirect(data.back, 303);
  });

  app.post('/einwilligung/widerruf', (request, reply) => {
    if (session(request).consent) save(request, NOTHING);
    session(request).consent = undefined;
    return reply.redirect('/', 303);
  });

  formRoute(app, site, {
    path: '/pur',
    schema: z.object({ email: germanRules.email, iban: germanRules.iban }),
    page: (form) => ({
      title: 'Magazin im Pur-Abo',
      content: html`<p>Lesen ohne Werbung und Tracking. Der erste Monat ist frei, danach buchen wir monatlich 3,99 € ab. Mindestlaufzeit: zwölf Monate.</p>
        <form method="post">${emailField(form)}${formFields(form, 'de').input({ name: 'iban', label: 'IBAN' })}
        <button class="button">Zahlungspflichtig abonnieren</button></form>`,
    }),
    submit(data, reply) {
      accept(reply.request, 'subscription', data);
      session(reply.request).consent = NOTHING;
      return confirm(site, reply, 'Ihr Pur-Abo läuft', 'Sie lesen das Magazin jetzt ohne Werbung.');
    },
  });
}
