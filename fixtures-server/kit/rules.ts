import { z } from 'zod';

/** Text that must not be empty. The message is what the form shows. */
export function filled(message: string, longest = 2000): z.ZodString {
  return z.string(message).trim().min(1, message).max(longest, message);
}

export function emailAddress(message = 'Enter a valid email address.'): z.ZodType<string> {
  return z.string(message).trim().toLowerCase().pipe(z.email(message));
}

/** Text that may be empty or missing. */
export const optionalText = z.string().trim().max(2000).default('');

/** Whether a checkbox was ticked. */
export const ticked = z
  .string()
  .optional()
  .transform((value) => value !== undefined);
