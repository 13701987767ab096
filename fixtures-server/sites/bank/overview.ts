import type { FastifyInstance } from 'fastify';
import { euros } from '../../kit/german.ts';
import { html, sendPage } from '../../kit/index.ts';
import { euroCents } from './credit-card.ts';
import { page, table } from './layout.ts';
import type { Bank, BankState } from './state.ts';
import { balanceAfter } from './statements.ts';

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

function accounts(state: BankState): string[][] {
  const paid = state.transfers.filter(({ status }) => status === 'done');
  const balance =
    balanceAfter(state, state.statements.length) - sum(paid.map(({ amount }) => amount * 100));
  const invested = sum(state.holdings.map(({ units, priceCents }) => units * priceCents));
  return [
    ['Girokonto Klassik', state.customer.iban, euros(balance)],
    ['Kreditkarte Gold', 'Karte endet auf 4417', euros(-sum(state.cardPayments.map(euroCents)))],
    ['Wertpapierdepot', `${state.holdings.length} Positionen`, euros(invested)],
  ];
}

export function overviewRoutes(app: FastifyInstance, { state }: Bank): void {
  app.get('/', (_request, reply) => {
    const { salutation, familyName } = state.customer;
    const content = html`<p>Guten Tag, ${salutation} ${familyName}. In Ihrem Postfach liegen ${state.messages.length} Nachrichten.</p>
      ${table('Ihre Konten', ['Produkt', 'Kennung', 'Saldo'], accounts(state), 2)}
      <div class="tiles">
        <section><h2>Frühjahrssparen</h2><p>2,4 % p. a. für zwölf Monate fest. Wir beraten Sie gern in Ihrer Filiale.</p></section>
        <section><h2>Vertreterversammlung</h2><p>Am 22. April um 18 Uhr in der Stadthalle Weißenau. Gäste sind willkommen.</p></section>
      </div>`;
    return sendPage(reply, page('Finanzübersicht', content));
  });
}
