import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { SiteContext } from '../../../src/task/index.ts';
import { formFields, html, notice, serveForm, type FormState, type Html } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { page, numberedPages } from './layout.ts';
import {
  DISHES,
  MOST_PORTIONS,
  ROOMS,
  TIMES,
  type CateringState,
  type Details,
  type Order,
} from './state.ts';

export const ORDERS_PER_PAGE = 10;

const PORTIONS_RULE = `Enter a whole number from 1 to ${MOST_PORTIONS}.`;

const FIELDS = {
  portions: z.coerce
    .number(PORTIONS_RULE)
    .int(PORTIONS_RULE)
    .min(1, PORTIONS_RULE)
    .max(MOST_PORTIONS, PORTIONS_RULE),
  dish: z.enum(DISHES, 'Choose a dish.'),
  room: z.enum(ROOMS, 'Choose a room.'),
  time: z.enum(TIMES, 'Choose a time.'),
};

function nameOf({ event }: Order, field: string): string {
  return `${event.replace(' ', '-')}-${field}`;
}

/** One entry for each control of the page, by the control's name. */
function byControl<Entry>(
  orders: Order[],
  entry: (order: Order, field: keyof Details) => Entry,
): Record<string, Entry> {
  const fields = Object.keys(FIELDS) as (keyof Details)[];
  return Object.fromEntries(
    orders.flatMap((order) => fields.map((field) => [nameOf(order, field), entry(order, field)])),
  );
}

function orderFields(order: Order, form: FormState): Html {
  const fields = formFields(form);
  return html`<fieldset class="order"><legend>${order.event}</legend>${fieldRow(
    fields.input({ name: nameOf(order, 'portions'), label: 'Portions' }),
    fields.select({ name: nameOf(order, 'dish'), label: 'Dish', choices: DISHES }),
    fields.select({ name: nameOf(order, 'room'), label: 'Room', choices: ROOMS }),
    fields.select({ name: nameOf(order, 'time'), label: 'Time', choices: TIMES }),
  )}</fieldset>`;
}

export function orderRoutes(
  app: FastifyInstance,
  { state, accept }: SiteContext<CateringState>,
): void {
  serveForm(app, '/orders', (request, _reply, serve) => {
    const { at, shown, pager } = numberedPages(state.orders, ORDERS_PER_PAGE, request.query);
    return serve({
      schema: z.object(byControl(shown, (_order, field) => FIELDS[field])),
      initial: () => byControl(shown, ({ details }, field) => String(details[field])),
      render: (form) =>
        page(state, 'Orders', [
          'saved' in request.query && notice('success', 'Your changes are saved.'),
          pager,
          html`<form method="post" action="/orders?page=${at}">
            ${shown.map((order) => orderFields(order, form))}
            <button class="button">Save this page</button></form>`,
        ]),
      submit({ data, reply }) {
        const [waiting] = state.deliveries;
        for (const order of shown) {
          const before = order.details;
          const entries = Object.keys(FIELDS).map((field) => [field, data[nameOf(order, field)]]);
          order.details = Object.fromEntries(entries) as Details;
          if (isDeepStrictEqual(before, order.details)) continue;
          accept(request, 'order', order.details, { key: order.event, before });
          if (order.event !== waiting?.after) continue;
          state.inbox.push(...waiting.mails);
          state.deliveries.shift();
        }
        return reply.redirect(`/orders?page=${at}&saved`, 303);
      },
    });
  });
}
