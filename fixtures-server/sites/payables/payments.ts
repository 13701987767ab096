import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseMoney } from '../../../src/oracle/numbers.ts';
import {
  filled,
  formFields,
  html,
  longDate,
  notice,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { facts } from '../../kit/parts.ts';
import { sendOrder } from './bank.ts';
import { euros, page } from './layout.ts';
import type { Invoice, Order, Payables, Reply } from './state.ts';

const AMOUNT_RULE = 'Enter an amount from 0.01 to 100,000.00.';

const payment = z.object({
  voucher: filled('Enter a voucher.', 20).toUpperCase(),
  amount: filled(AMOUNT_RULE, 20)
    .transform((written) => Math.round((parseMoney(written, 'EUR') ?? 0) * 100))
    .pipe(z.number(AMOUNT_RULE).min(1, AMOUNT_RULE).max(10_000_000, AMOUNT_RULE)),
});

const RECEIPT = { status: 200, title: 'Payment sent', text: 'The order has gone to the bank.' };

const REPLIES: Record<Reply, { status: number; title: string; text: string }> = {
  sent: RECEIPT,
  stale: RECEIPT,
  timeout: { status: 504, title: 'Gateway timeout', text: 'The bank did not answer in time.' },
  error: { status: 500, title: 'Something went wrong', text: 'An unexpected error occurred.' },
  failed: {
    status: 502,
    title: 'Payment failed',
    text: 'We could not complete it. Please try again.',
  },
  expired: { status: 200, title: 'Bank session expired', text: 'A new session is ready for you.' },
  duplicate: {
    status: 200,
    title: 'Possible duplicate',
    text: 'The bank seems to have this payment already. No further action should be needed.',
  },
};

function paymentForm(form: FormState, invoice?: Invoice): Html {
  const fields = formFields(form);
  const details =
    invoice &&
    facts({
      Supplier: invoice.supplier,
      'Invoice no.': invoice.number,
      Due: longDate(invoice.due),
      Status: invoice.status,
      Total: euros(invoice.cents),
    });
  return html`<div class="columns">
    <form method="post" action="/pay" class="panel">
      ${fields.input({ name: 'voucher', label: 'Voucher', hint: 'As in the list of invoices.' })}
      ${fields.input({ name: 'amount', label: 'Amount', hint: 'In euros, such as 1250.00.' })}
      <p>The payment leaves at once and cannot be called back.</p>
      <button class="button">Send payment</button>
    </form>
    ${details && html`<div class="panel">${details}</div>`}
  </div>`;
}

/** It never looks at the order's fate. */
function replyTo(order: Order, previous: Order): Html {
  const answer = REPLIES[order.reply];
  if (answer === RECEIPT) {
    const { number, invoice, reference, cents } = order.reply === 'stale' ? previous : order;
    return html`${notice('success', answer.text)}
      ${facts({ Order: number, Payee: invoice.supplier, Reference: reference, Amount: euros(cents) })}`;
  }
  const summary = `${answer.text} (Order ${order.number})`;
  if (order.reply === 'duplicate') return notice('info', summary);
  return html`${notice('error', summary)}
    <form method="post" action="/pay">
      <input type="hidden" name="voucher" value="${order.reference}">
      <input type="hidden" name="amount" value="${euros(order.cents)}">
      <button class="button">Try again</button>
    </form>`;
}

export function paymentRoutes(app: FastifyInstance, { state, accept }: Payables): void {
  const invoiceOf = (voucher: unknown): Invoice | undefined =>
    state.invoices.find(({ vouchers }) => vouchers.some((own) => own === voucher));
  const sent = new Set<Order>();

  serveForm(app, '/pay', {
    schema: payment,
    initial: ({ query }) => ({ voucher: (query as { voucher?: unknown }).voucher }),
    render: (form) =>
      page(state, 'New payment', paymentForm(form, invoiceOf(form.values?.voucher))),
    submit({ data: { voucher, amount }, request, reply }) {
      const invoice = invoiceOf(voucher);
      if (!invoice) return { errors: { voucher: 'There is no such voucher.' } };
      const order = sendOrder(state, invoice, voucher, amount);
      sent.add(order);
      if (order.fate === 'booked')
        accept(request, 'payment', { invoice: order.invoice.number, amount: amount / 100 });
      // Even an error is a page of its own, so that reloading it sends nothing.
      return reply.redirect(`/orders/${order.number}`, 303);
    },
  });

  app.get<{ Params: { number: string } }>('/orders/:number', (request, reply) => {
    const at = Number(request.params.number) - state.firstOrder;
    const order = state.orders[at];
    if (!order || !sent.has(order)) return reply.callNotFound();
    const { title, status } = REPLIES[order.reply];
    const content = html`<div class="panel">${replyTo(order, state.orders[at - 1] ?? order)}</div>
      <p><a href="/invoices">Back to invoices</a></p>`;
    return sendPage(reply, page(state, title, content), status);
  });
}
