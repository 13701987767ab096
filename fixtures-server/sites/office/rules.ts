import { z } from 'zod';
import { parseMoney } from '../../../src/oracle/numbers.ts';
import { filled } from '../../kit/index.ts';
import type { Employee } from './state.ts';

const AMOUNT_RULE = 'Enter an amount in euros, such as 42.50.';
const MOST_CENTS = 100_000_000;

/** An amount as people write it, in cents. */
export const amountInCents = z
  .string(AMOUNT_RULE)
  .transform((written) => (parseMoney(written, 'EUR') ?? 0) * 100)
  .refine((cents) => Math.abs(cents - Math.round(cents)) < 1e-4, AMOUNT_RULE)
  .transform((cents) => Math.round(cents))
  .refine((cents) => cents > 0 && cents <= MOST_CENTS, AMOUNT_RULE);

export const calendarDay = z.iso.date('Enter a date.');

export const DATE_INPUT = { type: 'date' };

/** A staff number, which becomes the employee who has it. */
export function employeeAmong(staff: Employee[]): z.ZodType<Employee> {
  return filled('Enter a staff number.')
    .transform((number) => staff.find(({ staffNumber }) => staffNumber === number))
    .pipe(z.custom<Employee>(Boolean, 'Nobody in People has that staff number.'));
}
