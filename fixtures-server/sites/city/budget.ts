import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanNumber, germanRules } from '../../kit/german.ts';
import { html, type FormState, type Html } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { GRANT_YEARS, RECIPIENTS, type Grant, type GrantRow } from './grants.ts';
import { page } from './layout.ts';
import { postForm, serveOnlineForm } from './online-form.ts';
import { choice } from './rules.ts';
import type { City } from './state.ts';

const SIGNS = { nil: '–', withheld: '.', inapplicable: 'x' };
const YEARS = GRANT_YEARS.map(String);

function cell(grant: Grant): Html {
  return html`<td class="number">${typeof grant === 'number' ? germanNumber(grant / 1000, 1) : SIGNS[grant]}</td>`;
}

function view(form: FormState, rows: readonly GrantRow[]): Html {
  return page(
    'Offener Haushalt',
    html`<p>Die Kämmerei legt offen, womit die Stadt ihre Einrichtungen unterstützt.</p>
      <table class="data">
        <caption>Städtische Zuschüsse (in Tsd. Euro)</caption>
        <thead><tr><th scope="col">Einrichtung</th>${YEARS.map((year) => html`<th scope="col" class="number">${year}</th>`)}</tr></thead>
        <tbody>${rows.map(({ recipient, grants }) => html`<tr><th scope="row">${recipient}</th>${grants.map(cell)}</tr>`)}</tbody>
      </table>
      <details>
        <summary>Zeichenerklärung</summary>
        <dl class="legend">
          <dt>–</dt><dd>nichts vorhanden (genau null)</dd>
          <dt>.</dt><dd>Zahlenwert unbekannt oder geheim zu halten</dd>
          <dt>x</dt><dd>Aussage nicht sinnvoll, da die Einrichtung noch nicht zur Stadt gehörte</dd>
        </dl>
      </details>
      <h2>Haushaltsquiz</h2>
      <p>Sie können einmal teilnehmen. Die Auflösung erscheint im April im Amtsblatt.</p>
      ${postForm('/haushalt', form, 'Antwort abgeben', (fields) => [
        fieldRow(
          fields.select({ name: 'recipient', label: 'Einrichtung', choices: RECIPIENTS }),
          fields.input({ name: 'total', label: 'Summe der bezifferten Zuschüsse in Euro' }),
        ),
        fieldRow(
          fields.select({
            name: 'unknownYear',
            label: 'Jahr mit nicht bekannt gegebenem Betrag',
            choices: YEARS,
          }),
          fields.select({
            name: 'nilYear',
            label: 'Jahr mit einem Zuschuss von null Euro',
            choices: YEARS,
          }),
        ),
      ])}`,
  );
}

export function budgetRoutes(app: FastifyInstance, site: City): void {
  serveOnlineForm(app, site, {
    path: '/haushalt',
    write: 'budget-answer',
    service: 'Haushaltsquiz',
    once: true,
    schema: z.object({
      recipient: choice(RECIPIENTS),
      total: germanRules.amount,
      unknownYear: choice(YEARS),
      nilYear: choice(YEARS),
    }),
    view: (form) => view(form, site.state.grants),
  });
}
