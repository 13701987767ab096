import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Random } from '../../../src/task/index.ts';
import { euros, germanRules } from '../../kit/german.ts';
import { html, sendPage, type Html } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { articlePage } from './layout.ts';
import { reference } from './rules.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Fee, Fees, Utility } from './state.ts';

const SECTORS = ['Strom', 'Gas', 'Wasser'];
const SERVICES = [
  'Zählerwechsel',
  'Zählerprüfung',
  'Zählerverlegung',
  'Inbetriebsetzung',
  'Wiederinbetriebsetzung',
  'Stilllegung',
];

export function freshFees(random: Random): Fees {
  const footnotes = random.shuffle([
    { text: 'An Samstagen zuzüglich', change: random.int(300, 590) * 10 },
    {
      text: 'In den Ortsteilen Oberrode und Wehrfeld zuzüglich',
      change: random.int(120, 290) * 10,
    },
    { text: 'Für Stromkunden der Stadtwerke abzüglich', change: -random.int(100, 350) * 10 },
  ]);
  const places = SERVICES.flatMap((service) => SECTORS.map((sector) => ({ service, sector })));
  const marks = random.shuffle(places.map((_, at) => footnotes[at % 6]));
  const cells = places.map((place, at) => ({
    ...place,
    cents: random.int(8000, 48_000),
    footnote: marks[at],
  }));
  return { cells, footnotes, declaredOrders: [] };
}

function priceSheet({ cells, footnotes }: Fees): Html {
  const price = ({ cents, footnote }: Fee): Html =>
    html`${euros(cents)} ${footnote && html`<sup>${footnotes.indexOf(footnote) + 1})</sup>`}`;
  const rows = SERVICES.map((service) => [
    service,
    ...cells.filter((cell) => cell.service === service).map(price),
  ]);
  return html`${dataTable('Entgelte 2027, einschließlich Umsatzsteuer', ['Leistung', ...SECTORS], rows)}
    <div class="footnotes">${footnotes.map(({ text, change }, at) => html`<p>${at + 1}) ${text} ${euros(Math.abs(change))}.</p>`)}</div>
    <p>Sie haben einen Termin? Dann brauchen wir vorab Ihre <a href="/netz/kostenuebernahme">Kostenübernahme</a>.</p>`;
}

export function feeRoutes(app: FastifyInstance, site: Utility): void {
  app.get('/netz/preisblatt', (_request, reply) =>
    sendPage(reply, articlePage('Preisblatt Netzleistungen', priceSheet(site.state.fees))),
  );

  serveUtilityForm(app, site, {
    path: '/netz/kostenuebernahme',
    schema: z.object({
      order: reference('Bitte geben Sie die Auftragsnummer ein.'),
      amount: germanRules.amount,
    }),
    render: (fields) =>
      articlePage(
        'Kostenübernahme erklären',
        html`<p>Für jeden Auftrag ist nur eine Erklärung möglich.</p>
          <form method="post">
            ${fields.input({ name: 'order', label: 'Auftragsnummer' })}
            ${fields.input({ name: 'amount', label: 'Gesamtbetrag in Euro' })}
            <button class="button">Erklärung absenden</button>
          </form>`,
      ),
    submit(data, request): Outcome {
      const { declaredOrders } = site.state.fees;
      if (declaredOrders.includes(data.order))
        return { errors: { order: 'Zu diesem Auftrag liegt schon eine Erklärung vor.' } };
      declaredOrders.push(data.order);
      site.accept(request, 'cost-declaration', data);
      return { title: 'Erklärung eingegangen', text: 'Wir haben sie Ihrem Auftrag beigefügt.' };
    },
  });
}
