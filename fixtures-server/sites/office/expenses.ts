import { z } from 'zod';
import { filled, formFields, longDate, TODAY, type FormState } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { EXPENSE_CATEGORIES } from './catalogue.ts';
import type { View } from './layout.ts';
import { badge, euros, formWithAdvice } from './parts.ts';
import { amountInCents, calendarDay, DATE_INPUT } from './rules.ts';
import type { Screens } from './screens.ts';
import type { Claim, Office } from './state.ts';
import { table, type Column } from './tables.ts';

const newClaim = z.object({
  purpose: filled('Say what the money was for.', 200),
  category: z.enum(EXPENSE_CATEGORIES, 'Choose a category.'),
  spentOn: calendarDay.refine((day) => day <= TODAY, 'The date cannot be in the future.'),
  amount: amountInCents,
  receipt: filled('Enter the receipt number.', 40).toUpperCase(),
});

export const CLAIM_COLUMNS: Column<Claim>[] = [
  { heading: 'Purpose', cell: ({ purpose }) => purpose },
  { heading: 'Date', cell: ({ spentOn }) => longDate(spentOn) },
  { heading: 'Status', cell: ({ status }) => badge(status) },
  { heading: 'Amount', cell: ({ amount }) => euros(amount), numeric: true },
];

function newClaimView(form: FormState): View {
  const fields = formFields(form);
  return {
    title: 'Claim an expense',
    content: formWithAdvice(
      'Submit claim',
      [
        fields.input({ name: 'purpose', label: 'Purpose' }),
        fieldRow(
          fields.select({ name: 'category', label: 'Category', choices: EXPENSE_CATEGORIES }),
          fields.input({ name: 'spentOn', label: 'Date of expense', attributes: DATE_INPUT }),
        ),
        fieldRow(
          fields.input({ name: 'amount', label: 'Amount', hint: 'In euros, with VAT.' }),
          fields.input({ name: 'receipt', label: 'Receipt number' }),
        ),
      ],
      'Keep the receipt for a year. Once approved, a claim is paid with your next salary.',
    ),
  };
}

export function expenseRoutes(screens: Screens, { state, accept }: Office): void {
  screens.page('/expenses', ({ user }) => ({
    title: 'My expenses',
    actions: { 'New claim': '/expenses/new' },
    content: table(
      'My claims',
      [{ heading: 'Claim', cell: ({ number }) => number }, ...CLAIM_COLUMNS],
      state.claims.filter(({ claimant }) => claimant === user.name),
    ),
  }));

  screens.form('/expenses/new', newClaim, ({ request, user }) => ({
    view: newClaimView,
    save(data) {
      const number = `EX-${state.nextClaimNumber++}`;
      const claimant = user.name;
      state.claims.unshift({ ...data, number, claimant, status: 'Waiting' });
      accept(request, 'expense-claim', { ...data, amount: data.amount / 100, claimant });
      return { flash: `Claim ${number} has been sent for approval.`, next: '/expenses' };
    },
  }));
}
