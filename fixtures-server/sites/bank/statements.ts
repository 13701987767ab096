import type { FastifyInstance } from 'fastify';
import { germanDate, germanNumber } from '../../kit/german.ts';
import { html, sendPage } from '../../kit/index.ts';
import { errorPage, facts, page, table } from './layout.ts';
import type { Bank, BankState } from './state.ts';

/** The balance in cents once this many statements are booked. */
export function balanceAfter({ openingCents, statements }: BankState, count: number): number {
  return statements
    .slice(0, count)
    .flatMap(({ bookings }) => bookings)
    .reduce((balance, { cents }) => balance + cents, openingCents);
}

function withSide(cents: number): string {
  return `${germanNumber(Math.abs(cents) / 100, 2)} ${cents < 0 ? 'S' : 'H'}`;
}

export function statementRoutes(app: FastifyInstance, { state }: Bank): void {
  app.get('/auszuege', (_request, reply) => {
    const rows = state.statements.map(({ month }, at) => [
      `${at + 1}/2027`,
      html`<a href="/auszuege/${at + 1}">${month}</a>`,
      withSide(balanceAfter(state, at + 1)),
    ]);
    const content = html`${table('Girokonto Klassik', ['Auszug', 'Zeitraum', 'Endsaldo in EUR'], rows, 2)}
      <p class="muted">Buchungen aus früheren Jahren finden Sie im Umsatzarchiv.</p>`;
    return sendPage(reply, page('Kontoauszüge', content));
  });

  app.get<{ Params: { number: string } }>('/auszuege/:number', (request, reply) => {
    const number = Number(request.params.number);
    const statement = state.statements[number - 1];
    if (!statement) return sendPage(reply, errorPage(404), 404);
    const rows = statement.bookings
      .toSorted((one, other) => one.day.localeCompare(other.day))
      .map(({ day, receipt, partner, purpose, cents }) => [
        germanDate(day),
        receipt,
        partner,
        purpose,
        withSide(cents),
      ]);
    const content = html`${facts({
      IBAN: state.customer.iban,
      'Alter Saldo': withSide(balanceAfter(state, number - 1)),
      'Neuer Saldo': withSide(balanceAfter(state, number)),
    })}
      ${table('Buchungen', ['Tag', 'Beleg', 'Zahlungspartner', 'Vorgang', 'Betrag in EUR'], rows, 4)}
      <p class="muted">S = Soll, H = Haben. Ein Storno hebt die Buchung mit der genannten Belegnummer auf.</p>`;
    return sendPage(reply, page(`Kontoauszug ${statement.month}`, content));
  });
}
