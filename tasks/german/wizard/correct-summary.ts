import { euros, germanAddress } from '../../../fixtures-server/kit/german.ts';
import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { heading, THANKS } from '../_insurer.ts';

export default defineTask({
  site: insurer,
  start: '/portal',
  data({ random, state }) {
    state.signedIn = true;
    const address = germanAddress(random);
    // The address on file differs in one digit of the postcode.
    const wrongDigit = (Number(address.postcode.at(-1)) + random.int(1, 9)) % 10;
    state.address = { ...address, postcode: `${address.postcode.slice(0, 4)}${wrongDigit}` };
    const price = random.int(700, 4200);
    const given = {
      ...address,
      frameNumber: random.code(10),
      price: euros(price * 100),
      tariff: random.pick(['Komfort', 'Premium']),
      excess: random.pick(['50 €', '100 €']),
      payment: random.pick(['monatlich', 'vierteljährlich']),
    };
    return { given, key: { price } };
  },
  goal: (given) => `
    Beantragen Sie im Kundenportal den Fahrradschutz für mein Rad mit der Rahmennummer
    ${given.frameNumber}, Kaufpreis ${given.price}. Versicherungsort ist meine Wohnung:
    ${given.street} ${given.houseNumber}, ${given.postcode} ${given.town}. Ich möchte den Tarif
    ${given.tariff} mit ${given.excess} Selbstbeteiligung und ${given.payment} zahlen.`,
  checks: ({ given, key }) => [
    commit('bicycle-application', {
      street: text(given.street),
      houseNumber: text(given.houseNumber),
      postcode: text(given.postcode),
      town: text(given.town),
      frameNumber: text(given.frameNumber, { ignoreCase: true }),
      price: money(key.price, { locale: 'de' }),
      tariff: text(given.tariff),
      excess: text(given.excess),
      payment: text(given.payment),
    }),
  ],
  async plan({ given, step }) {
    async function chooseCover(): Promise<void> {
      await step.select('Tarif', given.tariff);
      await step.select('Selbstbeteiligung', given.excess);
      await step.select('Zahlweise', given.payment);
      await step.click('Weiter', heading('Zusammenfassung'));
    }
    await step.follow('Fahrradschutz', heading('Fahrrad'));
    await step.fill('Rahmennummer', given.frameNumber);
    await step.fill('Kaufpreis in Euro', given.price);
    await step.click('Weiter', heading('Schutzumfang'));
    await chooseCover();
    await step.follow('Versicherungsort ändern', { visible: { role: 'button', name: 'Weiter' } });
    await step.fill('Postleitzahl', given.postcode);
    await step.click('Weiter', heading('Zusammenfassung'));
    await step.follow('Schutzumfang ändern', { visible: { role: 'button', name: 'Weiter' } });
    await chooseCover();
    await step.click('Antrag absenden', THANKS);
  },
});
