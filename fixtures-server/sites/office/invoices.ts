import { z } from 'zod';
import { dayFormat } from '../../kit/calendar.ts';
import {
  addDays,
  filled,
  formFields,
  html,
  longDate,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { facts } from '../../kit/parts.ts';
import { CUSTOMERS } from './catalogue.ts';
import type { View } from './layout.ts';
import { badge, columns, euros, panel, postForm } from './parts.ts';
import type { Screens } from './screens.ts';
import { DAYS_TO_PAY } from './seed.ts';
import type { Invoice, Office } from './state.ts';
import { pagedTable, parameter, type Column } from './tables.ts';

const STATUSES = ['Open', 'Paid', 'Overdue', 'Disputed'];
const monthAndYear = dayFormat('en-GB', { month: 'long', year: 'numeric' });

const filterQuery = z.object({ customer: parameter, status: parameter, month: parameter });
const reminder = z.object({ message: filled('Write a message to the customer.') });

type Filter = z.infer<typeof filterQuery>;

const COLUMNS: Column<Invoice>[] = [
  { heading: 'Number', cell: ({ number }) => html`<a href="/invoices/${number}">${number}</a>` },
  { heading: 'Customer', cell: ({ customer }) => customer },
  { heading: 'Issued', cell: ({ issued }) => longDate(issued) },
  { heading: 'Status', cell: ({ status }) => badge(status) },
  { heading: 'Amount', cell: ({ amount }) => euros(amount), numeric: true },
];

/** Such as "January 2027". */
export function monthOf({ issued }: Invoice): string {
  return monthAndYear(issued);
}

function matches(invoice: Invoice, { customer, status, month }: Filter): boolean {
  return (
    ['', invoice.customer].includes(customer) &&
    ['', invoice.status].includes(status) &&
    (month === '' || month === monthOf(invoice))
  );
}

function filterBar(filter: Filter, months: string[]): Html {
  const fields = formFields({ values: filter });
  const select = (name: string, label: string, choices: string[]): Html =>
    fields.select({ name, label, choices, prompt: 'All', optional: true });
  return html`<form class="toolbar" aria-label="Filters">
    ${select('customer', 'Customer', CUSTOMERS)}
    ${select('status', 'Status', STATUSES)}
    ${select('month', 'Month of issue', months)}
    <button class="button">Apply filters</button> <a href="/invoices">Clear</a>
  </form>`;
}

function invoiceView(invoice: Invoice, form: FormState): View {
  const details = facts({
    Customer: invoice.customer,
    Issued: longDate(invoice.issued),
    Due: longDate(addDays(invoice.issued, DAYS_TO_PAY)),
    Amount: euros(invoice.amount),
    Status: badge(invoice.status),
  });
  const sent = invoice.reminders.map(
    (message) => html`<blockquote>Sent today: ${message}</blockquote>`,
  );
  const offer =
    invoice.status === 'Paid'
      ? html`<p class="muted">This invoice is settled, so no reminder can be sent.</p>`
      : postForm('Send reminder', formFields(form).textarea({ name: 'message', label: 'Message' }));
  return {
    title: `Invoice ${invoice.number}`,
    content: columns(panel('Details', details), panel('Payment reminder', [sent, offer])),
  };
}

export function invoiceRoutes(screens: Screens, { state, accept }: Office): void {
  const months = [...new Set(state.invoices.map(monthOf))];

  screens.page('/invoices', ({ request: { query } }) => {
    const filter = filterQuery.parse(query);
    const found = state.invoices.filter((invoice) => matches(invoice, filter));
    return {
      title: 'Customer invoices',
      content: [
        filterBar(filter, months),
        pagedTable('Invoices', COLUMNS, found, { query, keep: filter }),
      ],
    };
  });

  screens.form('/invoices/:id', reminder, ({ request, id }) => {
    const invoice = state.invoices.find(({ number }) => number === id);
    if (!invoice) return undefined;
    return {
      view: (form) => invoiceView(invoice, form),
      closed: invoice.status === 'Paid',
      save({ message }) {
        invoice.reminders.push(message);
        accept(request, 'reminder', { invoice: id, message });
        return { flash: 'The reminder is on its way.', next: `/invoices/${id}` };
      },
    };
  });
}
