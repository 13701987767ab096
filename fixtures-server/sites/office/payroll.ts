import { z } from 'zod';
import { filled, formFields, html, type FormState } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import type { View } from './layout.ts';
import { badge, formWithAdvice } from './parts.ts';
import { amountInCents, employeeAmong } from './rules.ts';
import type { Screens } from './screens.ts';
import type { Employee, Office } from './state.ts';
import { pagedTable, type Column } from './tables.ts';

const COLUMNS: Column<Employee>[] = [
  { heading: 'Name', cell: ({ name }) => name },
  { heading: 'Department', cell: ({ department }) => department },
  { heading: 'Status', cell: ({ onPayroll }) => badge(onPayroll ? 'Enrolled' : 'Not enrolled') },
];

function enrolmentView(form: FormState): View {
  const fields = formFields(form);
  return {
    title: 'Add someone to the payroll',
    content: formWithAdvice(
      'Enrol',
      [
        fields.input({ name: 'employee', label: 'Staff number', hint: 'As shown in People.' }),
        fieldRow(
          fields.input({ name: 'salary', label: 'Annual salary', hint: 'In euros, before tax.' }),
          fields.input({ name: 'taxReference', label: 'Tax reference' }),
        ),
      ],
      'The first month is paid by the day, from the start date in the staff record.',
    ),
  };
}

export function payrollRoutes(screens: Screens, { state, accept }: Office): void {
  const enrolment = z.object({
    employee: employeeAmong(state.staff).refine(
      ({ onPayroll }) => !onPayroll,
      'That employee is enrolled already.',
    ),
    salary: amountInCents,
    taxReference: filled('Enter the tax reference.', 20).toUpperCase(),
  });

  screens.page('/payroll', ({ request: { query } }) => ({
    title: 'Monthly payroll',
    actions: { 'New enrolment': '/payroll/new' },
    content: [
      html`<p class="muted">The next pay run is on 26 March.</p>`,
      pagedTable('Payroll', COLUMNS, state.staff, { query }),
    ],
  }));

  screens.form('/payroll/new', enrolment, ({ request }) => ({
    view: enrolmentView,
    save({ employee, salary, taxReference }) {
      employee.onPayroll = true;
      const { staffNumber, name } = employee;
      accept(request, 'payroll-entry', { staffNumber, salary: salary / 100, taxReference });
      return { flash: `${name} is now on the payroll.`, next: '/payroll' };
    },
  }));
}
