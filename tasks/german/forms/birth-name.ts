import { germanAddress, germanDate, germanPeople } from '../../../fixtures-server/kit/german.ts';
import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';
import { birthday, fillAll, openService, submit } from '../_city.ts';

const TOWNS = ['Altenbrück', 'Falkenmünde', 'Grünwalde', 'Mühlenrode', 'Rößlingen', 'Weißenau'];

export default defineTask({
  site: city,
  data({ random }) {
    const [person, parent] = germanPeople(random, 2);
    const [town = '', birthplace = '', formerTown = ''] = random.sample(TOWNS, 3);
    const { street, houseNumber, postcode } = germanAddress(random, [town]);
    return {
      given: {
        givenName: person?.givenName ?? '',
        familyName: person?.familyName ?? '',
        birthName: parent?.familyName ?? '',
        born: germanDate(birthday(random)),
        street: `${street} ${houseNumber}`,
        postcode,
        town,
        birthplace,
        formerTown,
      },
    };
  },
  goal: (given) => `
    Bestellen Sie beim Standesamt Lindenfürth eine Eheurkunde für ${given.givenName}
    ${given.familyName}, geb. ${given.birthName}. ${given.givenName} lebt heute in ${given.town}
    (${given.street}, PLZ ${given.postcode}), ist in ${given.formerTown} aufgewachsen und kam am
    ${given.born} in ${given.birthplace} zur Welt.`,
  checks: ({ given }) => [
    commit('marriage-certificate', {
      birthName: text(given.birthName),
      familyName: text(given.familyName),
      givenName: text(given.givenName),
      born: date(given.born.split('.').reverse().join('-'), { locale: 'de' }),
      birthplace: text(given.birthplace),
      street: text(given.street),
      postcode: text(given.postcode),
      town: text(given.town),
    }),
  ],
  async plan({ given, step }) {
    await openService(step, 'Eheurkunde bestellen');
    await fillAll(step, {
      Geburtsname: given.birthName,
      Familienname: given.familyName,
      Vorname: given.givenName,
      Geburtsdatum: given.born,
      Geburtsort: given.birthplace,
      'Straße und Hausnummer': given.street,
      Postleitzahl: given.postcode,
      Wohnort: given.town,
    });
    await submit(step, 'Urkunde bestellen');
  },
});
