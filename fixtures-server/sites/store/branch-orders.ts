import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { DATE_HINT, germanRules, longGermanDate, parsedBy } from '../../kit/german.ts';
import { filled, formFields, html, type Html } from '../../kit/index.ts';
import type { BranchOrder } from './customer.ts';
import { confirm, formRoute } from './forms.ts';
import { show } from './layout.ts';
import type { Store } from './state.ts';

const SWISS_AMOUNT =
  /^(?:CHF ?|Fr\. ?)?(?:\d{1,3}(?:['’ ]\d{3})+|\d+)(?:\.(?:\d\d?|[-–]))?(?: ?CHF)?$/i;

const paymentNotice = z.object({
  order: filled('Bitte geben Sie die Auftragsnummer ein.').toUpperCase(),
  placed: germanRules.date,
  amount: parsedBy(
    "Bitte schreiben Sie den Betrag wie in der Schweiz üblich, etwa 1'250.50.",
    (written) => SWISS_AMOUNT.exec(written)?.[0],
  ),
});

/** Such as "CHF 1'250.50" or "CHF 1'200.–". */
function francs(rappen: number): string {
  return `CHF ${(rappen / 100)
    .toFixed(2)
    .replace(/\B(?=(\d{3})+\.)/g, "'")
    .replace('.00', '.–')}`;
}

function orderCard({ number, branch, placed, total, deposit }: BranchOrder): Html {
  const day = longGermanDate(placed);
  const written =
    branch === 'Wien' ? day.replace('Januar', 'Jänner').replace('Februar', 'Feber') : day;
  return html`<article class="card"><h2>Auftrag ${number}</h2><p>Erteilt in ${branch} am ${written}</p>
    <p>Auftragswert: ${francs(total)}<br>${branch === 'Wien' ? 'Anzahlung an der Kassa' : 'Akontozahlung'}: ${francs(deposit)}</p></article>`;
}

export function branchOrderRoutes(app: FastifyInstance, site: Store): void {
  const { customer, answered } = site.state;

  app.get('/konto/filialauftraege', (_request, reply) =>
    show(site, reply, {
      title: 'Ihre Filialaufträge',
      wide: true,
      content: html`<p>Sonderanfertigungen aus unseren Filialen in Wien und Zürich verrechnet die Topf &amp; Tiegel Schweiz AG in Franken. Schon überwiesen? <a href="/konto/zahlung">Zahlung melden</a></p>
        ${customer.branchOrders.length > 0 ? html`<div class="tiles">${customer.branchOrders.map(orderCard)}</div>` : html`<p>Sie haben keine Filialaufträge.</p>`}`,
    }),
  );

  formRoute(app, site, {
    path: '/konto/zahlung',
    schema: paymentNotice,
    page(form) {
      const fields = formFields(form, 'de');
      return {
        title: 'Zahlungsmeldung für Filialaufträge',
        content: html`<p>Grüezi! Unsere Buchhaltung in Zürich gleicht Ihre Meldung innert fünf Tagen ab. Je Auftrag ist eine Meldung möglich.</p>
          <form method="post" class="card">${fields.input({ name: 'order', label: 'Auftragsnummer' })}
          ${fields.input({ name: 'placed', label: 'Auftragsdatum', hint: DATE_HINT })}
          ${fields.input({ name: 'amount', label: 'Überwiesener Betrag in CHF' })}
          <button class="button">Meldung senden</button></form>`,
      };
    },
    refuse: ({ order }) =>
      answered.has(order)
        ? { order: 'Zu diesem Auftrag liegt schon eine Meldung vor.' }
        : !customer.branchOrders.some(({ number }) => number === order) && {
            order: 'Diesen Auftrag kennen wir nicht.',
          },
    submit(data, reply) {
      answered.add(data.order);
      site.accept(reply.request, 'payment-notice', data);
      return confirm(
        site,
        reply,
        'Besten Dank für Ihre Meldung',
        'Bei allfälligen Fragen melden wir uns.',
      );
    },
  });
}
