import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseMoney } from '../../../src/oracle/numbers.ts';
import { defineSite, type SiteContext } from '../../../src/task/index.ts';
import { formFields, html, notice, serveForm, TODAY } from '../../kit/index.ts';
import { paged } from '../../kit/paged.ts';
import { servePages } from '../../kit/pages.ts';
import { HANDBOOK } from './handbook.ts';
import { PAGE_SIZE, serveExports, setUp, type Frame } from './layout.ts';
import { INVOICE_COLUMNS, type LedgerState } from './state.ts';

const MENU = {
  Overview: '/',
  Invoices: '/invoices',
  'Month end': '/close',
  Handbook: '/handbook',
};
const FORMAT =
  'each invoice once, with the euros open on it, as in "1234 310; 1240 1200", or "none"';

/** One spelling of the open items, without those that have nothing open. Undefined if unreadable. */
function parseItems(typed: string): string[] | undefined {
  if (/^none$/i.test(typed)) return [];
  const items = new Map<string, number>();
  for (const entry of typed.replace(/;$/, '').split(';')) {
    const [, invoice = '', amount = ''] =
      /^(?:INV\s*)?(\d{4})[\s:=]+(.+)$/i.exec(entry.trim()) ?? [];
    const euros = parseMoney(amount, 'EUR');
    if (euros === undefined || euros < 0 || items.has(invoice)) return undefined;
    items.set(invoice, euros);
  }
  return [...items].flatMap(([invoice, euros]) => (euros ? `${invoice} ${euros}` : []));
}

const itemsSchema = z
  .string()
  .trim()
  .max(500)
  .refine((typed) => typed === '' || parseItems(typed), `Enter ${FORMAT}.`);

function serveClose(
  app: FastifyInstance,
  { state: { customers, bookings }, accept }: SiteContext<LedgerState>,
  frame: Frame,
): void {
  const accounts = customers.map((customer, at) => ({ customer, field: `account-${at}` }));
  serveForm(app, '/close', (request, _reply, serve) => {
    const { shown, at, pager } = paged(accounts, PAGE_SIZE, request.query);
    const unposted = shown.filter(({ customer }) => !bookings.has(customer));
    return serve({
      schema: z.record(z.string(), itemsSchema),
      render(form) {
        const rows = shown.map(({ customer, field }) => {
          const items = bookings.get(customer);
          return items
            ? html`<p><strong>${customer}</strong> Posted: ${items.join('; ') || 'none'}</p>`
            : formFields(form).input({ name: field, label: customer, optional: true });
        });
        return frame(
          'Month end',
          html`${notice('info', `February 2027: ${bookings.size} of ${accounts.length} bookings posted.`)}
            <p>For each customer enter ${FORMAT}. An empty field is left for later. A posted booking is final.</p>
            ${pager}
            <form method="post" class="panel bookings">
              ${rows} ${unposted.length > 0 && html`<button class="button">Post bookings</button>`}
            </form>`,
        );
      },
      submit({ data, reply }) {
        for (const { customer, field } of unposted) {
          const items = parseItems(data[field] ?? '');
          if (!items) continue;
          bookings.set(customer, items);
          accept(request, 'booking', { customer, items });
        }
        return reply.redirect(`/close?page=${at}`, 303);
      },
    });
  });
}

/** Foliant: a timber merchant's sales ledger, in which February is still to be closed. */
export const ledger = defineSite<LedgerState>({
  name: 'books-ledger',
  today: TODAY,
  writes: { booking: 'commit' },
  state: () => ({ customers: [], invoices: [], bookings: new Map() }),
  routes(app, site) {
    const frame = setUp(app, site, 'Ledger', MENU);
    const overview = html`<div class="panel">
      <h2>Sales ledger</h2>
      <p>February 2027 is the next month to close. The handbook says how, and the bookings are posted under Month end.</p>
      <p>The ledger has no feed from the bank or the mailbox. Both are linked at the top right.</p>
    </div>`;
    const handbook = Object.entries(HANDBOOK).map(
      ([heading, rules]) =>
        html`<section class="panel"><h2>${heading}</h2>${rules.map((rule) => html`<p>${rule}</p>`)}</section>`,
    );
    servePages(app, { '/': frame('Overview', overview), '/handbook': frame('Handbook', handbook) });

    serveExports(app, '/invoices', (links) => frame('Invoices', links), [
      ['invoices', [INVOICE_COLUMNS, ...site.state.invoices]],
    ]);
    serveClose(app, site, frame);
  },
});
