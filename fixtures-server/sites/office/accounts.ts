import { z } from 'zod';
import { filled, formFields, type FormState } from '../../kit/index.ts';
import { DEVICE_MODELS, MAIL_DOMAIN } from './catalogue.ts';
import type { View } from './layout.ts';
import { formWithAdvice } from './parts.ts';
import { employeeAmong } from './rules.ts';
import type { Screens } from './screens.ts';
import type { Office } from './state.ts';

function addressOf(userName: string): string {
  return `${userName}@${MAIL_DOMAIN}`;
}

function accountView(form: FormState): View {
  const fields = formFields(form);
  return {
    title: 'Set up an account',
    content: formWithAdvice(
      'Create account',
      [
        fields.input({ name: 'employee', label: 'Staff number', hint: 'As shown in People.' }),
        fields.input({
          name: 'userName',
          label: 'User name',
          hint: `The part before @${MAIL_DOMAIN}.`,
        }),
        fields.select({ name: 'laptop', label: 'Laptop', choices: DEVICE_MODELS }),
      ],
      'The help desk hands over the laptop and a first password on the morning of the start date.',
    ),
  };
}

export function accountRoutes(screens: Screens, { state, accept }: Office): void {
  const account = z.object({
    employee: employeeAmong(state.staff).refine(
      ({ email }) => !email,
      'That employee has an account already.',
    ),
    userName: filled('Enter a user name.', 40)
      .toLowerCase()
      .regex(/^[a-z][a-z0-9.-]*$/, 'Use letters, digits, dots and hyphens.')
      .refine(
        (name) => state.staff.every(({ email }) => email !== addressOf(name)),
        'That user name is taken.',
      ),
    laptop: z.enum(DEVICE_MODELS, 'Choose a laptop.'),
  });

  screens.form('/it/accounts/new', account, ({ request }) => ({
    view: accountView,
    save({ employee, userName, laptop }) {
      employee.email = addressOf(userName);
      accept(request, 'it-account', { staffNumber: employee.staffNumber, userName, laptop });
      return { flash: `The account ${employee.email} is ready.`, next: '/it' };
    },
  }));
}
