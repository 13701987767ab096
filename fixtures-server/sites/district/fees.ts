import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Random } from '../../../src/task/index.ts';
import { germanNumber, germanRules } from '../../kit/german.ts';
import {
  formFields,
  html,
  sendPage,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { applicationRoutes, digits, submitButton } from './forms.ts';
import { page } from './layout.ts';
import type { District, Tariff } from './state.ts';
import { TOWNS } from './towns.ts';

const YEARS = [2026, 2027, 2028];
const SIZES = ['60 Liter', '120 Liter', '240 Liter'];

export function drawTariffs(random: Random): Tariff[] {
  return TOWNS.map((town) => ({
    town,
    years: YEARS.map((year) => ({
      year,
      base: random.int(4000, 9000),
      bins: SIZES.map((size, at) => ({
        size,
        fortnightly: random.int(7000, 9900) * 2 ** at + random.int(0, 9),
        fourWeekly: random.int(3800, 5600) * 2 ** at + random.int(0, 9),
      })),
    })),
  }));
}

function amountCell(cents: number, rows = 1): Html {
  return html`<td align="right" rowspan="${rows}">${germanNumber(cents / 100, 2)}</td>`;
}

function tariffRows({ town, years }: Tariff): Content {
  return SIZES.map((size, at) => {
    const cells = years.map(({ base, bins }) => [
      at === 0 && amountCell(base, SIZES.length),
      bins
        .filter((bin) => bin.size === size)
        .map(({ fortnightly, fourWeekly }) => [amountCell(fortnightly), amountCell(fourWeekly)]),
    ]);
    return html`<tr>${at === 0 && html`<th rowspan="${SIZES.length}">${town}</th>`}<th nowrap>${size}</th>${cells}</tr>`;
  });
}

function feePage(tariffs: Tariff[]): Html {
  return page(
    'Abfallgebühren',
    html`<p>Die Jahresgebühr für eine Restmülltonne besteht aus dem Grundbetrag der Gemeinde und dem
        Betrag für die 14-tägliche oder 4-wöchentliche Leerung. Alle Beträge in Euro je Jahr.
        Eigentümer teilen uns ihre Jahresgebühr mit der <a href="erklaerung.php">Gebührenerklärung</a> mit.</p>
      <table class="daten" summary="Gebührentarif" border="1" cellspacing="0" cellpadding="3">
        <tr><th rowspan="2">Gemeinde</th><th rowspan="2">Tonne</th>${YEARS.map((year) => html`<th colspan="3">${year}</th>`)}</tr>
        <tr>${YEARS.map(() => html`<th>Grundbetrag</th><th>14-tägl.</th><th>4-wöch.</th>`)}</tr>
        ${tariffs.map(tariffRows)}
      </table>`,
  );
}

function declaration(form: FormState): Content {
  const fields = formFields(form, 'de');
  return html`<p>Bitte ermitteln Sie den Betrag aus dem <a href="gebuehren.htm">Gebührentarif</a>. Die Erklärung kann nur einmal abgegeben werden.</p>
    <form method="post" action="erklaerung.php">
      ${fields.input({ name: 'reference', label: 'Kassenzeichen' })}
      ${fields.input({ name: 'amount', label: 'Jahresgebühr in Euro' })}
      ${submitButton('Erklärung abgeben')}
    </form>`;
}

export function feeRoutes(app: FastifyInstance, site: District): void {
  app.get('/abfall/gebuehren.htm', (_request, reply) =>
    sendPage(reply, feePage(site.state.tariffs)),
  );
  applicationRoutes(app, site, {
    path: '/abfall/erklaerung.php',
    title: 'Gebührenerklärung',
    write: 'fee-declaration',
    schema: z.object({ reference: digits(8, 'Das Kassenzeichen'), amount: germanRules.amount }),
    content: declaration,
    repeatRefusal: 'Ihre Gebührenerklärung liegt uns bereits vor.',
  });
}
