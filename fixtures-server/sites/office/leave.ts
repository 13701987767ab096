import { z } from 'zod';
import { filled, formFields, longDate, TODAY, type FormState } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { LEAVE_KINDS } from './catalogue.ts';
import type { View } from './layout.ts';
import { formWithAdvice } from './parts.ts';
import { calendarDay, DATE_INPUT } from './rules.ts';
import type { Screens } from './screens.ts';
import type { Leave, Office } from './state.ts';
import { table, type Column } from './tables.ts';

const leaveRequest = z
  .object({
    kind: z.enum(LEAVE_KINDS, 'Choose the kind of leave.'),
    firstDay: calendarDay.refine((day) => day >= TODAY, 'Leave cannot begin in the past.'),
    lastDay: calendarDay,
    cover: filled('Say who covers for you.', 80),
    handover: filled('Leave a note for your cover.'),
  })
  .refine(({ firstDay, lastDay }) => firstDay <= lastDay, {
    path: ['lastDay'],
    error: 'The last day cannot come before the first.',
  });

const COLUMNS: Column<Leave>[] = [
  { heading: 'Name', cell: ({ employee }) => employee },
  { heading: 'Kind', cell: ({ kind }) => kind },
  { heading: 'From', cell: ({ firstDay }) => longDate(firstDay) },
  { heading: 'To', cell: ({ lastDay }) => longDate(lastDay) },
];

function requestView(form: FormState): View {
  const fields = formFields(form);
  return {
    title: 'Ask for time off',
    content: formWithAdvice(
      'Send request',
      [
        fieldRow(
          fields.select({ name: 'kind', label: 'Kind of leave', choices: LEAVE_KINDS }),
          fields.input({ name: 'cover', label: 'Covered by' }),
        ),
        fieldRow(
          fields.input({ name: 'firstDay', label: 'First day', attributes: DATE_INPUT }),
          fields.input({ name: 'lastDay', label: 'Last day', attributes: DATE_INPUT }),
        ),
        fields.textarea({ name: 'handover', label: 'Handover note' }),
      ],
      'Weekends and public holidays do not count against your allowance.',
    ),
  };
}

export function leaveRoutes(screens: Screens, { state, accept }: Office): void {
  screens.page('/leave', () => ({
    title: 'Who is away',
    actions: { 'Request leave': '/leave/new' },
    content: table('Planned leave', COLUMNS, state.leave),
  }));

  screens.form('/leave/new', leaveRequest, ({ request, user }) => ({
    view: requestView,
    save(data) {
      const leave = { employee: user.name, ...data };
      state.leave.push(leave);
      accept(request, 'leave-request', leave);
      return { flash: 'Your request has gone to your manager.', next: '/leave' };
    },
  }));
}
