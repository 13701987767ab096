import { z } from 'zod';

/** Text that means the same with or without spaces and hyphens, and in either case. */
export function compact(pattern: RegExp, message: string): z.ZodType<string> {
  return z
    .string(message)
    .transform((value) => value.replace(/[\s-]/g, '').toUpperCase())
    .pipe(z.string().regex(pattern, message));
}

export const phoneNumber = compact(/^\+?\d{7,15}$/, 'Enter a phone number, in digits.');

export const passportNumber = compact(/^\d{9}$/, 'A passport number has nine digits.');

export const PARTY_SIZES = ['1', '2', '3', '4', '5', '6'] as const;
