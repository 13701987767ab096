import { z } from 'zod';
import { germanRules, parsedBy } from '../../kit/german.ts';
import {
  filled,
  formFields,
  html,
  optionalText,
  type FormState,
  type Html,
} from '../../kit/index.ts';

export const nameRules = {
  givenName: filled('Bitte geben Sie den Vornamen ein.', 80),
  familyName: filled('Bitte geben Sie den Nachnamen ein.', 80),
};

export const addressSchema = z.object({
  ...nameRules,
  street: filled('Bitte geben Sie die Straße ein.', 80)
    .refine((street) => !/\d ?[a-z]?$/i.test(street), 'Die Nummer gehört in das Feld „Hausnummer“.')
    .transform((street) => street.replace(/(s)tr\.|(s)trasse/i, '$1$2traße')),
  houseNumber: parsedBy('Bitte geben Sie nur die Hausnummer ein, etwa 7 oder 7a.', (written) =>
    /^\d{1,4} ?[a-z]?$/i.test(written) ? written.replace(' ', '').toLowerCase() : undefined,
  ),
  addition: optionalText,
  postcode: germanRules.postcode,
  town: filled('Bitte geben Sie den Ort ein.', 80),
});

export type Address = z.infer<typeof addressSchema>;

/** As the record holds it, in the order of the form. */
export function addressParts(address: Address): string[] {
  const { givenName, familyName, street, houseNumber, addition, postcode, town } = address;
  return [givenName, familyName, street, houseNumber, addition, postcode, town];
}

export function addressBlock(address: Address): Html {
  return html`<p>${address.givenName} ${address.familyName}<br>${address.addition && html`${address.addition}<br>`}${address.street} ${address.houseNumber}<br>${address.postcode} ${address.town}</p>`;
}

/** A form with two addresses gives the second one's fields a prefix. */
export function addressFields(form: FormState, prefix = ''): Html {
  const fields = formFields(form, 'de');
  // The second address may be hidden, so only the server can require it.
  const input = (name: string, label: string): Html =>
    fields.input({ name: prefix + name, label, optional: prefix !== '' || name === 'addition' });
  return html`<div class="field-row">${input('givenName', 'Vorname')}${input('familyName', 'Nachname')}</div>
    <div class="field-row long-short">${input('street', 'Straße')}${input('houseNumber', 'Hausnummer')}</div>
    ${input('addition', 'Adresszusatz (optional)')}
    <div class="field-row short-long">${input('postcode', 'PLZ')}${input('town', 'Ort')}</div>`;
}
