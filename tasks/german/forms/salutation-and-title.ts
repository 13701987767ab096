import { germanDate, germanPerson, withoutUmlauts } from '../../../fixtures-server/kit/german.ts';
import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';
import { birthday, fillAll, openService, submit } from '../_city.ts';

// Each is a given name too, so only its place in the goal says which field it belongs in.
const FAMILY_NAMES = ['Albrecht', 'Dietrich', 'Hermann', 'Ludwig', 'Otto', 'Walter', 'Werner'];

export default defineTask({
  site: city,
  data({ random }) {
    const { salutation, givenName } = germanPerson(random);
    const familyName = random.pick(FAMILY_NAMES);
    const title = random.pick(['Dr.', 'Prof.', 'Prof. Dr.']);
    const person = `${salutation === 'Herr' ? 'Herrn' : 'Frau'} ${title} ${givenName} ${familyName}`;
    const email = `${withoutUmlauts(familyName)}${random.digits(4)}@postfach.example`;
    const born = birthday(random, 40);
    return {
      given: { person, born: germanDate(born), email },
      key: { salutation, title, givenName, familyName, born },
    };
  },
  goal: ({ person, born, email }) => `
    Beantragen Sie bei der Stadt Lindenfürth einen Bibliotheksausweis für ${person}, geboren am
    ${born}, erreichbar unter ${email}. Die Angaben zur Person sollen vollständig sein.`,
  checks: ({ given, key }) => [
    commit('library-card', {
      salutation: text(key.salutation),
      title: text(key.title),
      familyName: text(key.familyName),
      givenName: text(key.givenName),
      born: date(key.born, { locale: 'de' }),
      email: text(given.email),
    }),
  ],
  async plan({ given, step }) {
    const [salutation, ...words] = given.person.split(' ');
    const [givenName = '', familyName = ''] = words.slice(-2);
    await openService(step, 'Bibliotheksausweis beantragen');
    await step.select('Anrede', salutation === 'Herrn' ? 'Herr' : 'Frau');
    await step.select('Titel', words.slice(0, -2).join(' '));
    await fillAll(step, {
      Name: familyName,
      Vorname: givenName,
      Geburtsdatum: given.born,
      'E-Mail-Adresse': given.email,
    });
    await submit(step, 'Antrag absenden');
  },
});
