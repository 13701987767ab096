import { z } from 'zod';
import { formFields, html, longDate, type Html } from '../../kit/index.ts';
import { facts } from '../../kit/parts.ts';
import { euros, panel, columns } from './parts.ts';
import type { Screens } from './screens.ts';
import type { Office, Order, OrderLine } from './state.ts';
import { pagedTable, parameter, table, type Column } from './tables.ts';

const searchQuery = z.object({ search: parameter });

const ORDER_COLUMNS: Column<Order>[] = [
  { heading: 'Order', cell: ({ number }) => html`<a href="/orders/${number}">${number}</a>` },
  { heading: 'Customer', cell: ({ customer }) => customer },
  { heading: 'Placed', cell: ({ placed }) => longDate(placed) },
  { heading: 'Paid', cell: (order) => euros(totals(order).paid), numeric: true },
];

const LINE_COLUMNS: Column<OrderLine>[] = [
  { heading: 'Item', cell: ({ product }) => product },
  { heading: 'Unit price', cell: ({ unitPrice }) => euros(unitPrice), numeric: true },
  { heading: 'Ordered', cell: ({ quantity }) => quantity, numeric: true },
  { heading: 'Returned', cell: ({ returned }) => returned, numeric: true },
  { heading: 'Line total', cell: (line) => euros(line.unitPrice * line.quantity), numeric: true },
];

export function totals(order: Order): { goods: number; discount: number; paid: number } {
  const goods = order.lines.reduce((sum, line) => sum + line.unitPrice * line.quantity, 0);
  const discount = (goods * order.discountPercent) / 100;
  return { goods, discount, paid: goods - discount + order.delivery };
}

export function orderLines(order: Order): Html {
  return table('Items', LINE_COLUMNS, order.lines);
}

export function payment(order: Order): Html {
  const { goods, discount, paid } = totals(order);
  return panel(
    'Payment',
    facts({
      Goods: euros(goods),
      [`Discount (${order.discountPercent}%)`]: euros(-discount),
      Delivery: euros(order.delivery),
      'Paid by card': euros(paid),
      Refunded: euros(order.refunded),
    }),
  );
}

export function orderRoutes(screens: Screens, { state }: Office): void {
  screens.page('/orders', ({ request: { query } }) => {
    const keep = searchQuery.parse(query);
    const found = state.orders.filter(({ number, customer }) =>
      `${number} ${customer}`.toLowerCase().includes(keep.search.toLowerCase()),
    );
    const searchBar = html`<form class="toolbar" role="search">
      ${formFields({ values: keep }).input({ name: 'search', label: 'Customer or order number', optional: true })}
      <button class="button">Search</button>
    </form>`;
    return {
      title: 'Web shop orders',
      content: [searchBar, pagedTable('Orders', ORDER_COLUMNS, found, { query, keep })],
    };
  });

  screens.page('/orders/:id', ({ id }) => {
    const order = state.orders.find(({ number }) => number === id);
    if (!order) return undefined;
    const details = facts({
      Customer: order.customer,
      Placed: longDate(order.placed),
      Shipment: 'Delivered',
    });
    return {
      title: `Order ${id}`,
      actions: {
        'Book a return': `/orders/${id}/return`,
        'Issue a refund': `/orders/${id}/refund`,
      },
      content: [orderLines(order), columns(panel('Details', details), payment(order))],
    };
  });
}
