import { z } from 'zod';
import { germanRules, parsedBy } from '../../kit/german.ts';
import { filled, TODAY } from '../../kit/index.ts';

export const required = filled('Bitte füllen Sie dieses Feld aus.', 200);

export const pastDay = germanRules.date.refine(
  (day) => day <= TODAY,
  'Das Datum darf nicht in der Zukunft liegen.',
);

export function choice(values: readonly string[]): z.ZodType<string> {
  return z.enum(values, 'Bitte treffen Sie eine Auswahl.');
}

/** Such as "WG-12345678", however it is spaced or cased. The letters may be left out. */
export function reference(letters: string, length = 8): z.ZodType<string> {
  const pattern = new RegExp(`^(?:${letters})?(\\d{${length}})$`, 'i');
  return parsedBy(`Erwartet werden „${letters}-“ und ${length} Ziffern.`, (written) => {
    const digits = pattern.exec(written.replace(/[\s-]/g, ''))?.[1];
    return digits && `${letters}-${digits}`;
  });
}

/** A street with or without its number, with "Str." written out. */
export const street = required.transform((written) =>
  written.replace(/(s)tr(?:\.|asse)\s*/i, '$1traße ').trim(),
);
