import type { FastifyInstance } from 'fastify';
import { html, longDate, sendPage, type Content } from '../../kit/index.ts';
import { coverageOf, ledgerOf, type Line } from './bank.ts';
import { euros, list, page } from './layout.ts';
import type { Invoice, Payables } from './state.ts';

const INVOICE_HEADINGS = ['Voucher', 'Supplier', 'Invoice no.', 'Due', 'Status', 'Total', 'Action'];
const LEDGER_HEADINGS = ['Line', 'Statement', 'Order', 'Payee', 'Reference', 'Out', 'In'];

function invoiceRow(voucher: string, { supplier, number, due, status, cents }: Invoice): Content[] {
  const pay = html`<a href="/pay?voucher=${voucher}" aria-label="Pay ${voucher}">Pay</a>`;
  return [
    voucher,
    supplier,
    number,
    longDate(due),
    status,
    euros(cents),
    status !== 'Settled' && pay,
  ];
}

function ledgerRow({ line, statement, order, isReturn }: Line): Content[] {
  const amount = euros(order.cents);
  const entry = isReturn ? ['Returned unpaid', '', amount] : [order.reference, amount, ''];
  return [line, statement, String(order.number), order.invoice.supplier, ...entry];
}

export function bookRoutes(app: FastifyInstance, { state }: Payables): void {
  app.get('/invoices', (request, reply) => {
    const rows = state.invoices
      .flatMap((invoice) => invoice.vouchers.map((voucher) => ({ voucher, invoice })))
      .sort((one, other) => (one.voucher < other.voucher ? -1 : 1))
      .map(({ voucher, invoice }) => invoiceRow(voucher, invoice));
    const content = html`<p class="muted">Status and total take no account of this month's payments.</p>
      ${list('Scanned invoices', INVOICE_HEADINGS, rows, request.query)}`;
    return sendPage(reply, page(state, 'Invoices', content));
  });

  // Looking brings no statement, so the lines stand still while someone pages through them.
  app.get('/ledger', (request, reply) => {
    const { last, final } = coverageOf(state);
    const rows = ledgerOf(state).reverse().map(ledgerRow);
    const content = html`<form method="post" action="/ledger" class="feed">
        <p>Latest statement: ${state.statement} · Final up to order ${final} · Last order sent: ${last}</p>
        <button class="button secondary small">Fetch next statement</button>
      </form>
      ${list('Bank lines, newest first', LEDGER_HEADINGS, rows, request.query)}`;
    return sendPage(reply, page(state, 'Bank ledger', content));
  });

  app.post('/ledger', (_request, reply) => {
    state.statement += 1;
    return reply.redirect('/ledger', 303);
  });
}
