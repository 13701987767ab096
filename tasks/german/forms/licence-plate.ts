import { germanPerson } from '../../../fixtures-server/kit/german.ts';
import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { fillAll, openService, submit } from '../_city.ts';

export default defineTask({
  site: city,
  data({ random }) {
    const { givenName, familyName } = germanPerson(random);
    const district = random.pick(['LFÜ', 'LDF', 'WÖ', 'RÖL']);
    const letters = random.sample([...'BCDFGKLMPRTVWXY'], random.int(1, 2)).join('');
    // A plate has at most eight signs, the E of an electric car included.
    const digits = `${random.digits(Math.min(4, 7 - district.length - letters.length))}E`;
    return {
      given: { givenName, familyName, plate: `${district}-${letters} ${digits}` },
      key: { district, letters, digits },
    };
  },
  goal: ({ givenName, familyName, plate }) => `
    Beantragen Sie in Lindenfürth einen Bewohnerparkausweis für ${givenName} ${familyName}. Das Auto
    hat das Kennzeichen ${plate}.`,
  checks: ({ given, key }) => [
    commit('parking-permit', {
      givenName: text(given.givenName),
      familyName: text(given.familyName),
      district: text(key.district),
      letters: text(key.letters),
      digits: text(key.digits),
    }),
  ],
  async plan({ given, step }) {
    const [district = '', letters = '', digits = ''] = given.plate.split(/[- ]/);
    await openService(step, 'Bewohnerparkausweis beantragen');
    await fillAll(step, {
      Vorname: given.givenName,
      Familienname: given.familyName,
      Unterscheidungszeichen: district,
      Erkennungsbuchstaben: letters,
      Erkennungszahl: digits,
    });
    await submit(step, 'Antrag absenden');
  },
});
