import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Fields } from '../../../src/task/index.ts';
import type { FormFields } from '../../kit/forms.ts';
import { DATE_HINT, germanDate, germanRules, parsedBy } from '../../kit/german.ts';
import { filled, formFields, html, serveForm, type Html } from '../../kit/index.ts';
import { panelPage } from './layout.ts';
import { BUS_STOPS } from './network.ts';
import { showReceipt } from './receipts.ts';
import { among, count, fullName, issued, travelDate } from './rules.ts';
import type { Railway } from './state.ts';

interface Service<Data> {
  path: string;
  title: string;
  write: string;
  schema: z.ZodType<Data>;
  form(fields: FormFields): Html;
  confirmation(data: Data): string;
}

function serve<Data extends Fields>(
  app: FastifyInstance,
  { state, accept }: Railway,
  service: Service<Data>,
): void {
  serveForm(app, service.path, {
    schema: service.schema,
    render: (form) =>
      panelPage(
        service.title,
        html`<form method="post" action="${service.path}">${service.form(formFields(form, 'de'))}</form>`,
      ),
    submit({ data, request, reply }) {
      accept(request, service.write, data);
      return showReceipt(reply, state, 'Vielen Dank', service.confirmation(data));
    },
  });
}

/** The services that take a single form. */
export function serviceRoutes(app: FastifyInstance, site: Railway): void {
  const { customer, trains } = site.state;

  serve(app, site, {
    path: '/rufbus',
    title: 'Rufbus bestellen',
    write: 'bus-order',
    schema: z
      .object({
        customer: issued(customer.number, 'Diese Kundennummer kennen wir nicht.'),
        stop: among(BUS_STOPS, 'Bitte wählen Sie eine Haltestelle.'),
        date: travelDate,
        outward: germanRules.time,
        back: germanRules.time,
      })
      .refine(({ outward, back }) => outward < back, {
        path: ['back'],
        message: 'Die Rückfahrt muss nach der Hinfahrt liegen.',
      }),
    form: (fields) => html`
      <p>Der Rufbus bringt Sie rund um die Uhr von Ihrer Haltestelle zum nächsten Bahnhof und wieder zurück.</p>
      ${fields.input({ name: 'customer', label: 'Kundennummer' })}
      ${fields.select({ name: 'stop', label: 'Haltestelle', choices: BUS_STOPS })}
      ${fields.input({ name: 'date', label: 'Reisetag', hint: DATE_HINT })}
      <div class="field-row">
        ${fields.input({ name: 'outward', label: 'Abfahrt Hinfahrt', hint: 'HH:MM' })}
        ${fields.input({ name: 'back', label: 'Abfahrt Rückfahrt', hint: 'HH:MM' })}
      </div>
      <button class="button">Rufbus bestellen</button>`,
    confirmation: ({ date, outward, back }) =>
      `Ihr Rufbus ist bestellt: am ${germanDate(date)} um ${outward} Uhr, zurück um ${back} Uhr.`,
  });

  serve(app, site, {
    path: '/gruppen',
    title: 'Gruppe anmelden',
    write: 'group-registration',
    schema: z.object({
      date: travelDate,
      train: parsedBy('Diese Zugnummer steht nicht im Fahrplan.', (written) => {
        const typed = written.replace(/^HTB\s*/i, '');
        return trains.find(({ number }) => number === typed)?.number;
      }),
      people: count(10, 60),
      name: fullName,
    }),
    form: (fields) => html`
      <p>Die Zugnummer finden Sie im <a href="/fahrplan">Fahrplan</a>. Unsere Leitstelle prüft Ihre Anmeldung innerhalb von zwei Werktagen.</p>
      <div class="field-row">
        ${fields.input({ name: 'date', label: 'Reisetag', hint: DATE_HINT })}
        ${fields.input({ name: 'train', label: 'Zugnummer' })}
      </div>
      ${fields.input({ name: 'people', label: 'Anzahl der Personen' })}
      ${fields.input({ name: 'name', label: 'Gruppenleitung', hint: 'Vor- und Nachname' })}
      <button class="button">Gruppe anmelden</button>`,
    confirmation: () => 'Ihre Anmeldung ist eingegangen.',
  });

  serve(app, site, {
    path: '/fahrplanheft',
    title: 'Fahrplanheft bestellen',
    write: 'booklet-order',
    schema: z.object({
      name: fullName,
      street: filled('Bitte geben Sie die Straße ein.', 100),
      houseNumber: filled('Bitte geben Sie die Hausnummer ein.', 10),
      postcode: germanRules.postcode,
      town: filled('Bitte geben Sie den Ort ein.', 100),
    }),
    form: (fields) => html`
      <p>Alle Züge, Rufbusse und Wandertipps auf 48 Seiten. Heft und Versand sind kostenlos.</p>
      ${fields.input({ name: 'name', label: 'Vor- und Nachname' })}
      <div class="field-row">
        ${fields.input({ name: 'street', label: 'Straße' })}
        ${fields.input({ name: 'houseNumber', label: 'Hausnummer' })}
      </div>
      <div class="field-row">
        ${fields.input({ name: 'postcode', label: 'PLZ' })}
        ${fields.input({ name: 'town', label: 'Ort' })}
      </div>
      <button class="button">Heft bestellen</button>`,
    confirmation: () => 'Ihr Fahrplanheft geht morgen in die Post.',
  });
}
