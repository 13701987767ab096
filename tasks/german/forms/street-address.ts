import { store } from '../../../fixtures-server/sites/store/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { fillAll, open } from '../_store.ts';

export default defineTask({
  site: store,
  data({ random, state }) {
    const { givenName, familyName, address } = state.customer;
    return {
      given: {
        givenName,
        familyName,
        street: random.pick([
          'Straße des 18. März',
          'Platz des 9. November',
          'Allee des 3. Oktober',
        ]),
        number: address.houseNumber,
        suffix: random.pick(['a', 'b', 'c', 'd']),
        addition: `${random.pick(['Hinterhaus', 'Aufgang', 'Wohnung'])} ${random.int(2, 9)}`,
        postcode: `0${random.digits(4)}`,
        town: random.pick(['Birkenhöhe', 'Eichstädtel', 'Rößlingen']),
      },
    };
  },
  goal: ({ givenName, familyName, street, number, suffix, addition, postcode, town }) => `
    Lass den Katalog von Topf & Tiegel an diese Anschrift schicken, und zwar mit allen Angaben:
    ${givenName} ${familyName}, ${street} ${number} ${suffix}, ${addition}, D-${postcode} ${town}.`,
  checks: ({ given }) => [
    commit('catalogue-request', {
      givenName: text(given.givenName),
      familyName: text(given.familyName),
      street: text(given.street),
      houseNumber: text(given.number + given.suffix),
      addition: text(given.addition, { ignoreCase: true }),
      postcode: text(given.postcode),
      town: text(given.town),
    }),
  ],
  async plan({ given, step }) {
    await open(step, 'Katalog', 'Frühjahrskatalog');
    await fillAll(step, {
      Vorname: given.givenName,
      Nachname: given.familyName,
      Straße: given.street,
      Hausnummer: `${given.number} ${given.suffix}`,
      'Adresszusatz (optional)': given.addition,
      PLZ: given.postcode,
      Ort: given.town,
    });
    await step.click('Katalog anfordern', { text: 'Der Katalog ist unterwegs' });
  },
});
