import { z } from 'zod';
import { germanDate, germanRules, parsedBy } from '../../kit/german.ts';
import { filled, TODAY } from '../../kit/index.ts';
import { LAST_TIMETABLE_DAY } from './network.ts';

export const fullName = filled('Bitte geben Sie Vor- und Nachnamen ein.', 100);

export const travelDate = germanRules.date.refine(
  (day) => day >= TODAY && day <= LAST_TIMETABLE_DAY,
  `Möglich sind Tage vom ${germanDate(TODAY)} bis zum ${germanDate(LAST_TIMETABLE_DAY)}.`,
);

export function among(choices: readonly string[], message: string): z.ZodType<string> {
  return z.string(message).refine((choice) => choices.includes(choice), message);
}

/** A number or code that the railway has issued, in any case and spacing. */
export function issued(known: string, message: string): z.ZodType<string> {
  return parsedBy(message, (written) =>
    written.replace(/\s/g, '').toUpperCase() === known ? known : undefined,
  );
}

export function count(least: number, most: number): z.ZodType<number> {
  const message = `Bitte geben Sie eine Anzahl von ${least} bis ${most} ein.`;
  return parsedBy(message, (written) => {
    const value = /^\d+$/.test(written) ? Number(written) : NaN;
    return value >= least && value <= most ? value : undefined;
  });
}
