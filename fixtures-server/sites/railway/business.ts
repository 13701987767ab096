import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { euros, germanDate, germanRules } from '../../kit/german.ts';
import {
  formFields,
  html,
  readForm,
  sendPage,
  serveForm,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { page, panelPage } from './layout.ts';
import { showReceipt } from './receipts.ts';
import { among, issued } from './rules.ts';
import type { Railway } from './state.ts';

function lookUpPage(form?: FormState): Html {
  return panelPage(
    'Firmenkunden',
    html`<p>Mit der Firmenkarte fahren Ihre Beschäftigten ohne Bargeld. Wir rechnen monatlich ab.</p>
      <form action="/firmenkunden/suche">
        ${formFields(form, 'de').input({ name: 'number', label: 'Abrechnungsnummer' })}
        <button class="button">Abrechnung öffnen</button>
      </form>`,
  );
}

export function businessRoutes(app: FastifyInstance, { state, accept }: Railway): void {
  const { statement } = state;
  const base = `/firmenkunden/${statement.number}`;
  const centres = [...new Set(statement.cards.map(({ costCentre }) => costCentre))].sort();
  const lookUp = z.object({
    number: issued(statement.number, 'Diese Abrechnung gibt es nicht.'),
  });
  const report = z.object({
    costCentre: among(centres, 'Bitte wählen Sie eine Kostenstelle.').refine(
      (centre) => !statement.reported.includes(centre),
      'Für diese Kostenstelle liegt schon eine Meldung vor.',
    ),
    amount: germanRules.amount,
  });

  function statementPage({ routeOptions }: FastifyRequest, content: Content): Html {
    const tabs = Object.entries({ fahrten: 'Fahrten', karten: 'Karten', meldung: 'Kostenmeldung' });
    return page(
      `Abrechnung ${statement.number}, Februar 2027`,
      html`<nav class="tabs" aria-label="Abrechnung">${tabs.map(
        ([path, name]) =>
          html`<a href="${base}/${path}" aria-current="${routeOptions.url?.endsWith(path) ? 'page' : 'false'}">${name}</a>`,
      )}</nav>${content}`,
    );
  }

  function reportForm(form?: FormState): Html {
    const fields = formFields(form, 'de');
    return html`<form class="panel narrow" method="post" action="${base}/meldung">
      <p>Wir leiten den Betrag an Ihre Buchhaltung weiter. Je Kostenstelle ist eine Meldung möglich.</p>
      ${fields.select({ name: 'costCentre', label: 'Kostenstelle', choices: centres })}
      ${fields.input({ name: 'amount', label: 'Betrag in Euro' })}
      <button class="button">Betrag melden</button>
    </form>`;
  }

  app.get('/firmenkunden', (_request, reply) => sendPage(reply, lookUpPage()));

  app.get('/firmenkunden/suche', (request, reply) => {
    const form = readForm(request.query, lookUp);
    return form.data
      ? reply.redirect(`${base}/fahrten`, 303)
      : sendPage(reply, lookUpPage(form), 404);
  });

  app.get(`${base}/fahrten`, (request, reply) => {
    const rows = statement.rides.map(({ day, card, route, cents }) => [
      germanDate(day),
      card,
      route,
      euros(cents),
    ]);
    const table = dataTable('Einzelfahrten', ['Datum', 'Karte', 'Strecke', 'Fahrpreis'], rows);
    return sendPage(reply, statementPage(request, table));
  });

  app.get(`${base}/karten`, (request, reply) => {
    const rows = statement.cards.map(({ holder, number, costCentre }) => [
      holder,
      number,
      costCentre,
    ]);
    const table = dataTable('Ausgegebene Karten', ['Name', 'Karte', 'Kostenstelle'], rows);
    return sendPage(reply, statementPage(request, table));
  });

  serveForm(app, `${base}/meldung`, {
    schema: report,
    render: (form, request) => statementPage(request, reportForm(form)),
    submit({ data, request, reply }) {
      statement.reported.push(data.costCentre);
      accept(request, 'cost-report', { statement: statement.number, ...data });
      return showReceipt(reply, state, 'Vielen Dank', 'Ihre Meldung ist eingegangen.');
    },
  });
}
