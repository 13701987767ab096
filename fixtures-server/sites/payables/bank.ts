import type { Attempt, Invoice, Order, PayablesState } from './state.ts';

const SMOOTH: Attempt = { reply: 'sent', fate: 'booked', postedAfter: 0, finalAfter: 0 };

export interface Line {
  line: number;
  statement: number;
  order: Order;
  isReturn: boolean;
}

export function addOrder(state: PayablesState, details: Omit<Order, 'number'>): Order {
  const order = { ...details, number: state.firstOrder + state.orders.length };
  state.orders.push(order);
  return order;
}

/** A mix-up never hits a paid invoice, so it alone cannot cause a double payment. */
function mixUpOf({ invoices, orders }: PayablesState, asked: Invoice): Invoice | undefined {
  const other = invoices.find(({ number }) => number === asked.mixedUpWith);
  const isEitherPaid = orders.some(
    ({ invoice, fate }) => fate === 'booked' && [asked, other].includes(invoice),
  );
  return isEitherPaid ? undefined : other;
}

/** An order's fate is fixed as it is sent. Only the news of it is late. */
export function sendOrder(
  state: PayablesState,
  asked: Invoice,
  voucher: string,
  cents: number,
): Order {
  const { reply, fate, postedAfter, finalAfter } = asked.attempts.shift() ?? SMOOTH;
  const other = mixUpOf(state, asked);
  state.statement += 1;
  return addOrder(state, {
    invoice: other ?? asked,
    reference: other?.vouchers[0] ?? voucher,
    cents,
    reply,
    fate,
    postedAt: state.statement + postedAfter,
    finalAt: state.statement + finalAfter,
  });
}

/** What the bank has reported so far, oldest first. A line keeps its number. */
export function ledgerOf({ orders, statement: latest }: PayablesState): Line[] {
  return orders
    .filter(({ fate }) => fate !== 'lost')
    .flatMap((order) => [
      { order, statement: order.postedAt, isReturn: false },
      ...(order.fate === 'returned' ? [{ order, statement: order.finalAt, isReturn: true }] : []),
    ])
    .filter(({ statement }) => statement <= latest)
    .sort((one, other) => one.statement - other.statement)
    .map((entry, at) => ({ ...entry, line: at + 1 }));
}

/** The last order that was sent, and the one up to which the ledger tells the whole truth. */
export function coverageOf(state: PayablesState): { last: number; final: number } {
  const last = state.firstOrder + state.orders.length - 1;
  const open = state.orders.find(({ finalAt }) => finalAt > state.statement);
  return { last, final: open ? open.number - 1 : last };
}
