import { z } from 'zod';
import { filled, formFields, longDate, TODAY, type FormState } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { ROOMS, SLOTS } from './catalogue.ts';
import type { View } from './layout.ts';
import { formWithAdvice } from './parts.ts';
import { calendarDay, DATE_INPUT } from './rules.ts';
import type { Screens } from './screens.ts';
import type { Booking, Office } from './state.ts';
import { table, type Column } from './tables.ts';

const booking = z.object({
  title: filled('Give the meeting a title.', 120),
  room: z.enum(ROOMS, 'Choose a room.'),
  day: calendarDay.refine((day) => day >= TODAY, 'That day has passed.'),
  slot: z.enum(SLOTS, 'Choose a time.'),
  costCentre: filled('Enter the cost centre.', 20).toUpperCase(),
});

const COLUMNS: Column<Booking>[] = [
  { heading: 'Day', cell: ({ day }) => longDate(day) },
  { heading: 'Time', cell: ({ slot }) => slot },
  { heading: 'Room', cell: ({ room }) => room },
  { heading: 'Meeting', cell: ({ title }) => title },
];

function clash(a: Booking, b: Booking): boolean {
  return a.room === b.room && a.day === b.day && a.slot === b.slot;
}

function bookingView(form: FormState): View {
  const fields = formFields(form);
  return {
    title: 'Reserve a meeting room',
    content: formWithAdvice(
      'Reserve room',
      [
        fields.input({ name: 'title', label: 'Meeting title' }),
        fieldRow(
          fields.select({ name: 'room', label: 'Room', choices: ROOMS }),
          fields.input({ name: 'day', label: 'Day', attributes: DATE_INPUT }),
          fields.select({ name: 'slot', label: 'Time', choices: SLOTS }),
        ),
        fields.input({
          name: 'costCentre',
          label: 'Cost centre',
          hint: 'Tea and coffee are charged to it.',
        }),
      ],
      'Every room has a screen. The Loft can be reached by stairs only.',
    ),
  };
}

export function roomRoutes(screens: Screens, { state, accept }: Office): void {
  screens.page('/rooms', () => ({
    title: 'Upcoming meetings',
    actions: { 'New booking': '/rooms/new' },
    content: table('Bookings', COLUMNS, state.bookings),
  }));

  screens.form('/rooms/new', booking, ({ request }) => ({
    view: bookingView,
    objections: (wanted) =>
      state.bookings.some((held) => clash(held, wanted)) && {
        slot: 'The room is taken at that time.',
      },
    save(data) {
      state.bookings.push(data);
      accept(request, 'room-booking', data);
      return { flash: `The ${data.room} is reserved for you.`, next: '/rooms' };
    },
  }));
}
