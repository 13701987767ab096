import { germanDate, germanPerson } from '../../../fixtures-server/kit/german.ts';
import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, date, defineTask, list, set, text } from '../../../src/task/index.ts';
import { birthday, fillAll, goOn, openService, submit } from '../_city.ts';

const KIN = [
  {
    kin: 'Ehemann',
    relation: 'Ehegatte oder Ehegattin',
    names: ['Falko', 'Hauke'],
    ages: [45, 52],
  },
  { kin: 'Tochter', relation: 'Kind', names: ['Nele', 'Ronja'], ages: [3, 16] },
  { kin: 'Sohn', relation: 'Kind', names: ['Lennart', 'Nils'], ages: [3, 16] },
  { kin: 'Mutter', relation: 'Elternteil', names: ['Irmela', 'Käthe'], ages: [72, 85] },
  { kin: 'Bruder', relation: 'Bruder oder Schwester', names: ['Björn', 'Sönke'], ages: [38, 50] },
];

export default defineTask({
  site: city,
  data({ random }) {
    const [married, maiden] = [germanPerson(random).familyName, germanPerson(random).familyName];
    const drawn = random.sample(KIN, random.int(3, 4)).map(({ kin, relation, names, ages }) => ({
      kin,
      relation,
      givenName: random.pick(names),
      familyName: ['Mutter', 'Bruder'].includes(kin) ? maiden : married,
      born: birthday(random, ages[0], ages[1]),
    }));
    const members = drawn.map(({ kin, givenName, familyName, born }) => ({
      kin,
      givenName,
      familyName,
      born: germanDate(born),
    }));
    const movedOut = germanDate(birthday(random, 20, 23));
    return {
      given: { reference: `WG-${random.digits(8)}`, married, members, movedOut },
      key: drawn,
    };
  },
  goal: ({ reference, married, members, movedOut }) => `
    Svenja ${married} hat in Lindenfürth Wohngeld beantragt (Wohngeldnummer ${reference}). Reichen Sie
    die Angaben zu ihrem Haushalt ein. Mit ihr in der Wohnung leben:
    ${members.map((each) => `${each.kin} ${each.givenName} ${each.familyName}, geboren am ${each.born}`).join('; ')}.
    Ihr ältestes Kind Malte ${married}, geboren am ${movedOut}, ist letztes Jahr ausgezogen.`,
  checks: ({ given, key }) => [
    commit('household', {
      reference: text(given.reference),
      members: set(
        key.map(({ givenName, familyName, born, relation }) =>
          list([givenName, familyName, date(born, { locale: 'de' }), relation]),
        ),
      ),
    }),
  ],
  async plan({ given, step }) {
    const options: Record<string, string> = {
      Ehemann: 'Ehegatte oder Ehegattin',
      Mutter: 'Elternteil',
      Bruder: 'Bruder oder Schwester',
    };
    const count = given.members.length;
    await openService(step, 'Wohngeld: Haushalt angeben');
    await step.fill('Wohngeldnummer', given.reference);
    await step.select('Zahl der weiteren Haushaltsmitglieder', String(count));
    for (const [at, { kin, givenName, familyName, born }] of given.members.entries()) {
      await goOn(step, `Haushaltsmitglied ${at + 1} von ${count}`);
      await fillAll(step, { Vorname: givenName, Familienname: familyName, Geburtsdatum: born });
      await step.select('Verhältnis zur antragstellenden Person', options[kin] ?? 'Kind');
    }
    await goOn(step, 'Zusammenfassung');
    await submit(step, 'Angaben absenden');
  },
});
