import type { z } from 'zod';
import { parseNumber } from '../../../src/oracle/numbers.ts';
import { parsedBy } from '../../kit/german.ts';
import { filled } from '../../kit/index.ts';

/** A whole number in any German spelling, with or without leading zeros and its unit. */
export function kilowattHours(message: string, least: number, most: number): z.ZodType<number> {
  return parsedBy(message, (written) => {
    const value = parseNumber(written.replace(/kWh$/i, '').replace(/^0+(?=\d)/, ''), 'de');
    return value !== undefined && Number.isInteger(value) && value >= least && value <= most
      ? value
      : undefined;
  });
}

/** A number or a code, in capitals and without spaces. */
export function reference(message: string): z.ZodType<string> {
  return filled(message, 40).transform((written) => written.replace(/\s/g, '').toUpperCase());
}
