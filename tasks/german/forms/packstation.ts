import { germanAddress } from '../../../fixtures-server/kit/german.ts';
import { store } from '../../../fixtures-server/sites/store/site.ts';
import { commit, defineTask, free, list, text } from '../../../src/task/index.ts';
import { fillAll, placeOrder, reviewOrder, takeToCheckout } from '../_store.ts';

export default defineTask({
  site: store,
  data({ random, state }) {
    const { givenName, familyName, email, address: home } = state.customer;
    const elsewhere = ['Altenbrück', 'Birkenhöhe', 'Grünwalde'].filter((one) => one !== home.town);
    const { postcode, town } = germanAddress(random, elsewhere);
    const station = { number: String(random.int(101, 899)), postcode, town };
    const product = random.pick(state.products).name;
    return {
      given: { product, givenName, familyName, email, home, station, postNumber: random.digits(9) },
    };
  },
  goal: ({ product, givenName, familyName, email, home, station, postNumber }) => `
    Bestell bei Topf & Tiegel als Gast einmal „${product}“ auf Rechnung. Ich heiße ${givenName}
    ${familyName} (${email}, Postnummer ${postNumber}). Das Paket soll in die Packstation
    ${station.number} in ${station.postcode} ${station.town}. Auf der Rechnung soll nur meine
    Wohnanschrift stehen: ${home.street} ${home.houseNumber}, ${home.postcode} ${home.town}.`,
  checks: ({ given: { product, givenName, familyName, email, home, station, postNumber } }) => [
    commit('order', {
      items: list([`1 × ${product}`]),
      total: free(),
      email: text(email),
      payment: text('Rechnung'),
      billing: list([
        givenName,
        familyName,
        home.street,
        home.houseNumber,
        '',
        home.postcode,
        home.town,
      ]),
      delivery: list([
        givenName,
        familyName,
        'Packstation',
        station.number,
        postNumber,
        station.postcode,
        station.town,
      ]),
    }),
  ],
  async plan({
    given: { product, givenName, familyName, email, home, station, postNumber },
    step,
  }) {
    const name = { Vorname: givenName, Nachname: familyName };
    const billing = {
      Straße: home.street,
      Hausnummer: home.houseNumber,
      PLZ: home.postcode,
      Ort: home.town,
    };
    const delivery = {
      Straße: 'Packstation',
      Hausnummer: station.number,
      'Adresszusatz (optional)': postNumber,
      PLZ: station.postcode,
      Ort: station.town,
    };
    await takeToCheckout(step, product);
    await step.fill('E-Mail-Adresse', email);
    await fillAll(step, { ...name, ...billing }, { role: 'group', name: 'Rechnungsadresse' });
    await step.check('An eine andere Adresse liefern');
    await fillAll(step, { ...name, ...delivery }, { role: 'group', name: 'Lieferadresse' });
    await step.check({ role: 'radio', name: 'Rechnung' });
    await reviewOrder(step);
    await placeOrder(step);
  },
});
