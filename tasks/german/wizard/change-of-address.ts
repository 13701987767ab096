import {
  euros,
  germanAddress,
  germanDate,
  germanPerson,
} from '../../../fixtures-server/kit/german.ts';
import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, date, defineTask, money, text } from '../../../src/task/index.ts';
import { birthday, choose, fillAll, goOn, openService, submit } from '../_city.ts';

export default defineTask({
  site: city,
  data({ random }) {
    const { givenName, familyName } = germanPerson(random);
    const other = germanAddress(random, ['Altenbrück', 'Falkenmünde', 'Grünwalde', 'Weißenau']);
    const [born, movedIn] = [birthday(random, 25, 60), addDays(TODAY, -random.int(2, 12))];
    const [days, cents] = [random.pick([2, 5]), random.int(380, 890) * 100];
    return {
      given: {
        givenName,
        familyName,
        born: germanDate(born),
        movedIn: germanDate(movedIn),
        street: `${random.pick(['Am Stadtgraben', 'Gerberweg', 'Uferpromenade'])} ${random.int(1, 90)}`,
        otherStreet: `${other.street} ${other.houseNumber}`,
        otherPostcode: other.postcode,
        otherTown: other.town,
        days,
        rent: euros(cents),
        charges: euros(random.int(90, 190) * 100),
      },
      key: { born, movedIn, rent: cents / 100, isMainHome: days === 5 },
    };
  },
  goal: (given) => `
    Melden Sie die neue Wohnung von ${given.givenName} ${given.familyName} (ledig, geboren am
    ${given.born}) in Lindenfürth an: ${given.street}, bezogen am ${given.movedIn} wegen einer neuen
    Arbeitsstelle. Die Miete beträgt monatlich ${given.rent} zuzüglich ${given.charges} Nebenkosten.
    ${given.givenName} verbringt dort ${given.days} Tage pro Woche und die übrigen in der bisherigen
    Wohnung: ${given.otherStreet}, ${given.otherPostcode} ${given.otherTown}.`,
  checks: ({ given, key }) => [
    commit('change-of-address', {
      givenName: text(given.givenName),
      familyName: text(given.familyName),
      born: date(key.born, { locale: 'de' }),
      street: text(given.street),
      movedIn: date(key.movedIn, { locale: 'de' }),
      otherStreet: text(given.otherStreet),
      otherPostcode: text(given.otherPostcode),
      otherTown: text(given.otherTown),
      ...(key.isMainHome
        ? { status: text('Hauptwohnung'), fate: text('bleibt als Nebenwohnung bestehen') }
        : {
            status: text('Nebenwohnung'),
            rent: money(key.rent, { locale: 'de' }),
            reason: text('Beruf'),
          }),
    }),
  ],
  async plan({ given, step }) {
    const mostlyHere = given.days > 7 / 2;
    await openService(step, 'Wohnsitz anmelden');
    await fillAll(step, {
      Vorname: given.givenName,
      Familienname: given.familyName,
      Geburtsdatum: given.born,
    });
    await goOn(step, 'Neue Wohnung in Lindenfürth');
    await fillAll(step, {
      'Straße und Hausnummer': given.street,
      'Tag des Einzugs': given.movedIn,
    });
    await choose(step, mostlyHere ? 'Hauptwohnung' : 'Nebenwohnung');
    await goOn(step, mostlyHere ? 'Bisherige Wohnung' : 'Anschrift der Hauptwohnung');
    await fillAll(step, {
      'Straße und Hausnummer': given.otherStreet,
      Postleitzahl: given.otherPostcode,
      Ort: given.otherTown,
    });
    if (mostlyHere) {
      await choose(step, 'bleibt als Nebenwohnung bestehen');
    } else {
      await goOn(step, 'Zweitwohnungsteuer');
      await step.fill('Monatliche Nettokaltmiete in Euro', given.rent);
      await step.select('Grund für die Nebenwohnung', 'Beruf');
    }
    await goOn(step, 'Zusammenfassung');
    await submit(step, 'Anmeldung absenden');
  },
});
