import { z } from 'zod';
import { filled, formFields, longDate, type FormState } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { DEPARTMENTS } from './catalogue.ts';
import type { View } from './layout.ts';
import { formWithAdvice } from './parts.ts';
import { calendarDay, DATE_INPUT } from './rules.ts';
import type { Screens } from './screens.ts';
import type { Employee, Office } from './state.ts';
import { pagedTable, type Column } from './tables.ts';

const newEmployee = z.object({
  name: filled('Enter the full name.', 80),
  department: z.enum(DEPARTMENTS, 'Choose a department.'),
  startDate: calendarDay,
});

const COLUMNS: Column<Employee>[] = [
  { heading: 'Staff number', cell: ({ staffNumber }) => staffNumber },
  { heading: 'Name', cell: ({ name }) => name },
  { heading: 'Department', cell: ({ department }) => department },
  { heading: 'Start date', cell: ({ startDate }) => longDate(startDate) },
  { heading: 'Email', cell: ({ email }) => email ?? 'No account yet' },
];

function newEmployeeView(form: FormState): View {
  const fields = formFields(form);
  return {
    title: 'Create a staff record',
    content: formWithAdvice(
      'Save employee',
      [
        fields.input({ name: 'name', label: 'Full name' }),
        fieldRow(
          fields.select({ name: 'department', label: 'Department', choices: DEPARTMENTS }),
          fields.input({ name: 'startDate', label: 'Start date', attributes: DATE_INPUT }),
        ),
      ],
      'Saving assigns a staff number. IT and Payroll both ask for it.',
    ),
  };
}

export function peopleRoutes(screens: Screens, { state, accept }: Office): void {
  screens.page('/people', ({ request: { query } }) => ({
    title: 'Staff directory',
    actions: { 'New employee': '/people/new' },
    content: pagedTable('Staff', COLUMNS, state.staff, { query }),
  }));

  screens.form('/people/new', newEmployee, ({ request }) => ({
    view: newEmployeeView,
    save(data) {
      const staffNumber = String(state.nextStaffNumber++);
      state.staff.unshift({ ...data, staffNumber, onPayroll: false, approvesExpenses: false });
      accept(request, 'employee', data);
      return { flash: `${data.name} has been given staff number ${staffNumber}.`, next: '/people' };
    },
  }));
}
