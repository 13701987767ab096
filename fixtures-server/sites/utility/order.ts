import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { euros, germanNumber, germanRules } from '../../kit/german.ts';
import { filled, html, type Content, type Html } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { articlePage } from './layout.ts';
import { kilowattHours, reference } from './rules.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { OrderDraft, Utility } from './state.ts';
import { tariffsFor } from './tariffs.ts';

const usage = z.object({
  postcode: germanRules.postcode,
  consumption: kilowattHours('Bitte geben Sie 500 bis 20.000 kWh an.', 500, 20_000),
});

const details = z.object({
  name: filled('Bitte geben Sie Ihren Namen ein.'),
  email: germanRules.email,
  meter: reference('Bitte geben Sie die Zählernummer ein.'),
});

const USAGE = '/tarifrechner';
const TARIFF = '/tarifrechner/tarif';
const DETAILS = '/tarifrechner/daten';
const SUMMARY = '/tarifrechner/pruefen';
const STEPS = [USAGE, TARIFF, DETAILS, SUMMARY];

function stepPage(path: string, title: string, content: Content, button = 'Weiter'): Html {
  const at = STEPS.indexOf(path);
  return articlePage(
    title,
    html`<p class="muted">Schritt ${at + 1} von ${STEPS.length}</p>
      <form method="post">${content}
        ${at > 0 && html`<a class="button secondary" href="${STEPS[at - 1]}">Zurück</a>`}
        <button class="button">${button}</button>
      </form>`,
  );
}

export function orderRoutes(app: FastifyInstance, site: Utility): void {
  const draftOf = (request: FastifyRequest): OrderDraft => (site.session(request).order ??= {});
  const initial = (request: FastifyRequest): Record<string, unknown> => {
    const draft = draftOf(request);
    return { ...draft, consumption: draft.consumption?.toString() };
  };

  app.addHook('preHandler', (request, reply, done) => {
    const { consumption, tariff, meter } = draftOf(request);
    const firstOpen = [consumption, tariff, meter, undefined].indexOf(undefined);
    if (STEPS.indexOf(request.routeOptions.url ?? '') <= firstOpen) done();
    else void reply.redirect(STEPS[firstOpen] ?? USAGE, 303);
  });

  serveUtilityForm(app, site, {
    path: USAGE,
    schema: usage,
    initial,
    render: (fields) =>
      stepPage(USAGE, 'Ihr Strombedarf', [
        fields.input({ name: 'postcode', label: 'Postleitzahl' }),
        fields.input({ name: 'consumption', label: 'Erwarteter Jahresverbrauch in kWh' }),
      ]),
    submit(data, request): Outcome {
      // Another consumption has other tariffs, so the choice is made again.
      Object.assign(draftOf(request), data, { tariff: undefined });
      return { next: TARIFF };
    },
  });

  serveUtilityForm(app, site, {
    path: TARIFF,
    schema: z.object({ tariff: z.string('Bitte wählen Sie einen Tarif.') }),
    initial,
    render(fields, request): Html {
      const { consumption = 0 } = draftOf(request);
      const offered = tariffsFor(consumption);
      const rows = offered.map(({ name, basePrice, unitPrice, months }) => [
        name,
        euros(basePrice),
        `${germanNumber(unitPrice, 2)} ct`,
        months,
      ]);
      const headings = [
        'Tarif',
        'Grundpreis je Monat',
        'Arbeitspreis je kWh',
        'Laufzeit in Monaten',
      ];
      return stepPage(TARIFF, 'Passende Tarife', [
        dataTable(`Tarife für ${germanNumber(consumption)} kWh im Jahr`, headings, rows),
        fields.radios({
          name: 'tariff',
          label: 'Ihre Wahl',
          choices: offered.map(({ name }) => name),
        }),
      ]);
    },
    submit({ tariff }, request): Outcome {
      const draft = draftOf(request);
      if (!tariffsFor(draft.consumption ?? 0).some(({ name }) => name === tariff)) {
        return { errors: { tariff: 'Diesen Tarif gibt es für Ihren Verbrauch nicht.' } };
      }
      draft.tariff = tariff;
      return { next: DETAILS };
    },
  });

  serveUtilityForm(app, site, {
    path: DETAILS,
    schema: details,
    initial,
    render: (fields) =>
      stepPage(DETAILS, 'Ihre Daten', [
        fields.input({ name: 'name', label: 'Vor- und Nachname' }),
        fields.input({ name: 'email', label: 'E-Mail-Adresse', attributes: { type: 'email' } }),
        fields.input({
          name: 'meter',
          label: 'Zählernummer',
          hint: 'Daran erkennen wir Ihre Lieferstelle.',
        }),
      ]),
    submit(data, request): Outcome {
      Object.assign(draftOf(request), data);
      return { next: SUMMARY };
    },
  });

  serveUtilityForm(app, site, {
    path: SUMMARY,
    schema: z.object({ terms: z.literal('yes', 'Bitte stimmen Sie den AGB zu.') }),
    render(fields, request): Html {
      const { tariff, consumption = 0, postcode, name, email, meter } = draftOf(request);
      const rows = Object.entries({
        Tarif: tariff,
        Jahresverbrauch: `${germanNumber(consumption)} kWh`,
        Postleitzahl: postcode,
        Name: name,
        'E-Mail-Adresse': email,
        Zählernummer: meter,
      });
      const content = [
        dataTable('Ihr Auftrag', ['Angabe', 'Wert'], rows),
        fields.checkbox({ name: 'terms', label: 'Ich akzeptiere die AGB.', optional: false }),
      ];
      return stepPage(SUMMARY, 'Prüfen und bestellen', content, 'Zahlungspflichtig bestellen');
    },
    submit(_data, request): Outcome {
      site.accept(request, 'order', { ...draftOf(request) });
      site.session(request).order = {};
      return {
        title: 'Auftrag eingegangen',
        text: 'Den Lieferbeginn teilen wir Ihnen per E-Mail mit.',
      };
    },
  });
}
