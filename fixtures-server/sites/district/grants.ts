import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Random } from '../../../src/task/index.ts';
import { germanDate, germanNumber, germanRules } from '../../kit/german.ts';
import {
  addDays,
  formFields,
  html,
  sendPage,
  type Content,
  type FormState,
} from '../../kit/index.ts';
import { applicationRoutes, digits, submitButton } from './forms.ts';
import { dataTable, errorPage, page } from './layout.ts';
import type { District, Grant } from './state.ts';
import { TOWNS } from './towns.ts';

const PURPOSES = [
  'Feuerwehr',
  'Jugendarbeit',
  'Bücherei',
  'Sportstätten',
  'Denkmalpflege',
  'Radwege',
  'Seniorentreff',
  'Musikverein',
  'Übungsleiter',
  'Dorferneuerung',
];
const PAGE_SIZE = 12;

/** Each town has more payments than a page has rows, so that each is carried over. */
export function drawGrants(random: Random): Grant[] {
  return TOWNS.flatMap((town) =>
    Array.from({ length: random.int(14, 19) }, (_, at) => ({
      town,
      day: addDays('2026-01-07', at * 18 + random.int(0, 14)),
      purpose: random.pick(PURPOSES),
      cents: random.int(12_000, 980_000),
    })),
  );
}

/** The subtotal of a town whose payments run on past this position. */
function carriedOver(grants: Grant[], position: number, purpose: string): Grant[] {
  const last = grants[position - 1];
  if (!last || last.town !== grants[position]?.town) return [];
  const cents = grants
    .slice(0, position)
    .filter(({ town }) => town === last.town)
    .reduce((sum, grant) => sum + grant.cents, 0);
  return [{ ...last, purpose, cents }];
}

function sheet(grants: Grant[], number: number, count: number): Content {
  const from = (number - 1) * PAGE_SIZE;
  const rows = [
    ...carriedOver(grants, from, `Übertrag von Blatt ${number - 1}`),
    ...grants.slice(from, from + PAGE_SIZE),
    ...carriedOver(grants, from + PAGE_SIZE, 'Übertrag'),
  ].map(({ town, day, purpose, cents }) => [
    town,
    germanDate(day),
    purpose,
    html`<div align="right">${germanNumber(cents / 100, 2)}</div>`,
  ]);
  return html`<p>Auszahlungen des Haushaltsjahres 2026, nach Gemeinden geordnet. Die Gemeinden bestätigen
      ihre Jahressumme mit der <a href="bestaetigung.php">Summenbestätigung</a>.</p>
    ${dataTable('Auszahlungen', ['Gemeinde', 'Datum', 'Buchungstext', 'Betrag in Euro'], rows)}
    <p>${number > 1 && html`<a href="zuschuesse.php?blatt=${number - 1}">Voriges Blatt</a> | `}
      Blatt ${number} von ${count}
      ${number < count && html` | <a href="zuschuesse.php?blatt=${number + 1}">Nächstes Blatt</a>`}</p>`;
}

function confirmation(form: FormState): Content {
  const fields = formFields(form, 'de');
  return html`<p>Die Bestätigung für 2026 kann nur einmal abgegeben werden.</p>
    <form method="post" action="bestaetigung.php">
      ${fields.input({ name: 'creditor', label: 'Kreditorennummer' })}
      ${fields.input({ name: 'amount', label: 'Jahressumme in Euro' })}
      ${submitButton('Summe bestätigen')}
    </form>`;
}

export function grantRoutes(app: FastifyInstance, site: District): void {
  app.get<{ Querystring: { blatt?: string } }>('/kaemmerei/zuschuesse.php', (request, reply) => {
    const { grants } = site.state;
    const count = Math.ceil(grants.length / PAGE_SIZE);
    const number = z
      .int()
      .min(1)
      .max(count)
      .safeParse(Number(request.query.blatt ?? 1)).data;
    if (!number) return sendPage(reply, errorPage(404), 404);
    return sendPage(reply, page('Kreiszuschüsse', sheet(grants, number, count)));
  });
  applicationRoutes(app, site, {
    path: '/kaemmerei/bestaetigung.php',
    title: 'Summenbestätigung',
    write: 'grant-total',
    schema: z.object({ creditor: digits(7, 'Die Kreditorennummer'), amount: germanRules.amount }),
    content: confirmation,
    repeatRefusal: 'Ihre Summenbestätigung liegt uns bereits vor.',
  });
}
