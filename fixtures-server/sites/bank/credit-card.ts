import type { FastifyInstance } from 'fastify';
import { euros, germanDate, germanNumber } from '../../kit/german.ts';
import { html, sendPage } from '../../kit/index.ts';
import { page, table } from './layout.ts';
import type { Bank, CardPayment } from './state.ts';

const FOREIGN_FEE = 0.0175;
const HEADINGS =
  'Belegdatum;Händler;Betrag EUR;davon Entgelt EUR;Kurs;Originalbetrag;Währung;Transaktionsnummer';

function feeCents({ original, rate }: CardPayment): number {
  return Math.round((original / rate) * FOREIGN_FEE);
}

export function euroCents(payment: CardPayment): number {
  return Math.round(payment.original / payment.rate) + feeCents(payment);
}

function csvLine(payment: CardPayment): string {
  return [
    germanDate(payment.day),
    `"${payment.merchant}"`,
    germanNumber(euroCents(payment) / 100, 2),
    germanNumber(feeCents(payment) / 100, 2),
    germanNumber(payment.rate, 4),
    germanNumber(payment.original / 100, 2),
    payment.currency,
    payment.transaction,
  ].join(';');
}

export function creditCardRoutes(app: FastifyInstance, { state }: Bank): void {
  app.get('/kreditkarte', (_request, reply) => {
    const rows = state.cardPayments.map((payment) => [
      germanDate(payment.day),
      payment.merchant,
      euros(euroCents(payment)),
    ]);
    const content = html`<p class="actions">
        <a class="button secondary" href="/kreditkarte/umsaetze.csv">Umsätze exportieren (CSV)</a>
        <a class="button secondary" href="/service/reklamation">Kartenumsatz reklamieren</a>
      </p>
      ${table('Umsätze der Kreditkarte Gold', ['Belegdatum', 'Händler', 'Betrag'], rows, 2)}
      <p class="muted">Beträge einschließlich Auslandsentgelt. Der Export enthält alle Einzelheiten.</p>`;
    return sendPage(reply, page('Kreditkarte', content));
  });

  app.get('/kreditkarte/umsaetze.csv', (_request, reply) => {
    const preamble = ['Kreditkarte Gold;endet auf 4417', 'Zeitraum;01.02.2027 bis 14.03.2027', ''];
    const lines = [...preamble, HEADINGS, ...state.cardPayments.map(csvLine)];
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', 'attachment; filename="kreditkartenumsaetze.csv"')
      .send(`\ufeff${lines.join('\r\n')}\r\n`);
  });
}
