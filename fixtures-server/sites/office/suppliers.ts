import { z } from 'zod';
import { emailAddress, filled, formFields, html, type FormState } from '../../kit/index.ts';
import { facts, fieldRow } from '../../kit/parts.ts';
import { PAYMENT_TERMS } from './catalogue.ts';
import type { View } from './layout.ts';
import { columns, euros, formWithAdvice, panel, postForm } from './parts.ts';
import type { Screens } from './screens.ts';
import type { Office, Supplier } from './state.ts';
import { pagedTable, type Column } from './tables.ts';

const sortQuery = z.object({
  sort: z.enum(['name', 'spend', 'deliveries', 'lateDeliveries']).catch('name'),
  order: z.enum(['ascending', 'descending']).catch('ascending'),
});

type Sorting = z.infer<typeof sortQuery>;

const review = z.object({ reason: filled('Say why the review is needed.') });

const newSupplier = z.object({
  name: filled('Enter the company name.', 80),
  vatNumber: filled('Enter the VAT number.')
    .transform((number) => number.replace(/\s/g, '').toUpperCase())
    .refine((number) => /^[A-Z]{2}\d{9}$/.test(number), 'Enter two letters and nine digits.'),
  email: emailAddress(),
  terms: z.enum(PAYMENT_TERMS, 'Choose the payment terms.'),
});

function sorted(suppliers: Supplier[], { sort, order }: Sorting): Supplier[] {
  const ascending = suppliers.toSorted((a, b) =>
    sort === 'name' ? a.name.localeCompare(b.name, 'en') : a[sort] - b[sort],
  );
  return order === 'ascending' ? ascending : ascending.toReversed();
}

function sortableColumns({ sort, order }: Sorting): Column<Supplier>[] {
  const column = (
    key: Sorting['sort'],
    label: string,
    cell: Column<Supplier>['cell'],
  ): Column<Supplier> => {
    const next = key === sort && order === 'ascending' ? 'descending' : 'ascending';
    return {
      heading: html`<a class="sort" href="?sort=${key}&amp;order=${next}">${label}</a>`,
      cell,
      numeric: key !== 'name',
      sorted: key === sort ? order : undefined,
    };
  };
  return [
    column('name', 'Supplier', ({ code, name }) => html`<a href="/suppliers/${code}">${name}</a>`),
    { heading: 'Code', cell: ({ code }) => code },
    column('spend', 'Spend', ({ spend }) => euros(spend)),
    column('deliveries', 'Deliveries', ({ deliveries }) => deliveries),
    column('lateDeliveries', 'Late deliveries', ({ lateDeliveries }) => lateDeliveries),
  ];
}

function supplierView(supplier: Supplier, form: FormState): View {
  const details = facts({
    Code: supplier.code,
    Spend: euros(supplier.spend),
    Deliveries: supplier.deliveries,
    'Late deliveries': supplier.lateDeliveries,
  });
  const offer = supplier.review
    ? html`<blockquote>Opened today: ${supplier.review}</blockquote>`
    : postForm('Open review', formFields(form).textarea({ name: 'reason', label: 'Reason' }));
  return {
    title: supplier.name,
    content: columns(panel('Last twelve months', details), panel('Performance review', offer)),
  };
}

function newSupplierView(form: FormState): View {
  const fields = formFields(form);
  return {
    title: 'Register a supplier',
    content: formWithAdvice(
      'Save supplier',
      [
        fields.input({ name: 'name', label: 'Company name' }),
        fieldRow(
          fields.input({ name: 'vatNumber', label: 'VAT number' }),
          fields.select({ name: 'terms', label: 'Payment terms', choices: PAYMENT_TERMS }),
        ),
        fields.input({ name: 'email', label: 'Email for orders', attributes: { type: 'email' } }),
      ],
      'Finance confirms bank details by telephone before the first payment. Never take them from an email.',
    ),
  };
}

export function supplierRoutes(screens: Screens, { state, accept }: Office): void {
  screens.page('/suppliers', ({ request: { query } }) => {
    const sorting = sortQuery.parse(query);
    const rows = sorted(state.suppliers, sorting);
    return {
      title: 'Supplier register',
      actions: { 'New supplier': '/suppliers/new' },
      content: [
        html`<p class="muted">Figures cover the last twelve months.</p>`,
        pagedTable('Suppliers', sortableColumns(sorting), rows, { query, keep: sorting }),
      ],
    };
  });

  screens.form('/suppliers/new', newSupplier, ({ request }) => ({
    view: newSupplierView,
    save(data) {
      const code = `SUP-${90_000 + state.suppliers.length}`;
      state.suppliers.push({ code, name: data.name, spend: 0, deliveries: 0, lateDeliveries: 0 });
      accept(request, 'supplier', data);
      return { flash: 'The supplier has been registered.', next: `/suppliers/${code}` };
    },
  }));

  screens.form('/suppliers/:id', review, ({ request, id }) => {
    const supplier = state.suppliers.find(({ code }) => code === id);
    if (!supplier) return undefined;
    return {
      view: (form) => supplierView(supplier, form),
      closed: supplier.review !== undefined,
      save({ reason }) {
        supplier.review = reason;
        accept(request, 'supplier-review', { supplier: supplier.name, reason });
        return { flash: 'The review has been opened.', next: `/suppliers/${id}` };
      },
    };
  });
}
