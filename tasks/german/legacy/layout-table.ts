import { germanAddress, germanPerson } from '../../../fixtures-server/kit/german.ts';
import { district } from '../../../fixtures-server/sites/district/site.ts';
import { TOWNS } from '../../../fixtures-server/sites/district/towns.ts';
import { commit, defineTask, number, text } from '../../../src/task/index.ts';
import { RECEIVED } from '../_district.ts';

export default defineTask({
  site: district,
  data({ random }) {
    const { givenName, familyName } = germanPerson(random);
    const { street, houseNumber } = germanAddress(random);
    const sender = { givenName, familyName, street, houseNumber, town: random.pick(TOWNS) };
    const items = {
      mattresses: random.int(2, 3),
      chairs: random.int(6, 9),
      carpets: random.int(4, 5),
    };
    return { given: { ...sender, ...items, reference: random.digits(8) } };
  },
  goal: (given) => `
    Melden Sie für ${given.givenName} ${given.familyName}, ${given.street} ${given.houseNumber} in
    ${given.town} (Kassenzeichen ${given.reference}), Sperrmüll zur Abholung an: ${given.chairs}
    Stühle, ${given.mattresses} Matratzen und ${given.carpets} Teppiche.`,
  checks: ({ given }) => [
    commit('bulky-waste', {
      familyName: text(given.familyName),
      givenName: text(given.givenName),
      reference: text(given.reference),
      street: text(given.street),
      houseNumber: text(given.houseNumber),
      town: text(given.town),
      sofas: number(0),
      mattresses: number(given.mattresses),
      cupboards: number(0),
      chairs: number(given.chairs),
      carpets: number(given.carpets),
      tables: number(0),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Sperrmüll', { text: 'Abrufkarte' });
    const entries = {
      Familienname: given.familyName,
      Vorname: given.givenName,
      Kassenzeichen: given.reference,
      Straße: given.street,
      Hausnummer: given.houseNumber,
      Gemeinde: given.town,
      Matratzen: given.mattresses,
      Stühle: given.chairs,
      Teppiche: given.carpets,
    };
    for (const [caption, value] of Object.entries(entries)) {
      await step.fill({ role: 'textbox', near: caption }, String(value));
    }
    await step.click('Abschicken', RECEIVED);
  },
});
