import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { DATE_HINT, germanDate, germanRules } from '../../kit/german.ts';
import { filled, formFields, html, type Html } from '../../kit/index.ts';
import { addressBlock } from './address.ts';
import type { Order } from './customer.ts';
import { confirm, formRoute } from './forms.ts';
import { show, table } from './layout.ts';
import type { Store } from './state.ts';

const AREAS = [
  ['bestellungen', 'Bestellungen', 'Sendungen und Zustelltage'],
  ['fristen', 'Fristenkalender', 'Wir erinnern Sie, bevor eine Widerrufsfrist endet.'],
  ['kochbuch', 'Mein Kochbuch', 'Gespeicherte Rezepte und Ihre Notizen'],
  ['filialauftraege', 'Filialaufträge', 'Ihre Aufträge aus Wien und Zürich'],
  ['daten', 'Daten und Sicherheit', 'Anschrift, Kundennummer und Konto'],
];

function orderCard({ number, placed, parcels }: Order): Html {
  const rows = parcels.map(({ content, shipped, delivered }, at) => [
    `${at + 1} von ${parcels.length}`,
    content,
    germanDate(shipped),
    germanDate(delivered),
  ]);
  return html`<section class="card"><h2>Bestellung ${number}</h2><p>Bestellt am ${germanDate(placed)}</p>
    ${rows.length > 0 ? table(`Sendungen zu ${number}`, ['Paket', 'Inhalt', 'Versandt', 'Zugestellt'], rows) : html`<p>Wird gepackt.</p>`}</section>`;
}

export function accountRoutes(app: FastifyInstance, site: Store): void {
  const { customer, answered } = site.state;

  app.get('/konto', (_request, reply) =>
    show(site, reply, {
      title: `Guten Tag, ${customer.name}`,
      wide: true,
      content: html`<div class="tiles">${AREAS.map(
        ([slug, name, about]) =>
          html`<section class="card"><h2><a href="/konto/${slug}">${name}</a></h2><p>${about}</p></section>`,
      )}</div><form method="post" action="/abmelden"><button class="button secondary">Abmelden</button></form>`,
    }),
  );

  app.get('/konto/bestellungen', (_request, reply) =>
    show(site, reply, { title: 'Ihre Bestellungen', content: customer.orders.map(orderCard) }),
  );

  app.get('/konto/daten', (_request, reply) =>
    show(site, reply, {
      title: 'Daten und Sicherheit',
      content: html`<section class="card"><h2>Ihre Angaben</h2><p>Kundennummer ${customer.number}<br>${customer.email}</p>
        ${addressBlock({ ...customer, ...customer.address, addition: '' })}</section>
        <p>Sie möchten uns verlassen? <a href="/konto/schliessen">Konto schließen</a></p>`,
    }),
  );

  formRoute(app, site, {
    path: '/konto/fristen',
    schema: z.object({
      order: filled('Bitte wählen Sie eine Bestellung.'),
      lastDay: germanRules.date,
    }),
    page(form) {
      const fields = formFields(form, 'de');
      return {
        title: 'Fristenkalender',
        content: html`<p>Tragen Sie ein, bis wann Sie eine Bestellung widerrufen können, und wir erinnern Sie am Vortag. Wir prüfen das Datum nicht. Je Bestellung ist ein Eintrag möglich, der sich nicht ändern lässt.</p>
          <form method="post" class="card">${fields.select({ name: 'order', label: 'Bestellung', choices: customer.orders.map(({ number }) => number) })}
          ${fields.input({ name: 'lastDay', label: 'Letzter Tag der Frist', hint: DATE_HINT })}
          <button class="button">Frist eintragen</button></form>`,
      };
    },
    refuse: ({ order }) =>
      answered.has(order)
        ? { order: 'Für diese Bestellung ist schon eine Frist eingetragen.' }
        : !customer.orders.some(({ number }) => number === order) && {
            order: 'Diese Bestellung kennen wir nicht.',
          },
    submit(data, reply) {
      answered.add(data.order);
      site.accept(reply.request, 'deadline-reminder', data);
      return confirm(
        site,
        reply,
        'Die Frist ist eingetragen',
        `Bestellung ${data.order}: ${germanDate(data.lastDay)}`,
      );
    },
  });
}
