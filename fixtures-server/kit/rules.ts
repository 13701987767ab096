import { z } from 'zod';

/**
 * A schema for required text, trimmed, of at most `longest` characters. `message` is its error.
 *
 * @example
 * z.object({ name: filled('Enter your name.', 100) });
 */
export function filled(message: string, longest = 2000): z.ZodString {
  return z.string(message).trim().min(1, message).max(longest, message);
}

/** A schema for an email address. Its output is trimmed and in lower case. */
export function emailAddress(message = 'Enter a valid email address.'): z.ZodType<string> {
  return z.string(message).trim().toLowerCase().pipe(z.email(message));
}

/** A schema for trimmed text of at most 2,000 characters. A missing field gives `''`. */
export const optionalText = z.string().trim().max(2000).default('');

/** A schema for a checkbox: `true` if the field was sent, and `false` if not. */
export const ticked = z
  .string()
  .optional()
  .transform((value) => value !== undefined);
