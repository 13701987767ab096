import { germanNumber } from '../../../fixtures-server/kit/german.ts';
import { utility } from '../../../fixtures-server/sites/utility/site.ts';
import { commit, defineTask, number, text } from '../../../src/task/index.ts';
import { numberIn, openForm, pickRadio } from '../_utility.ts';

/** The cheapest tariff changes at 2,400 and 4,200 kWh. The car carries each total past one of them. */
const CASES = [
  { tariff: 'MühlenStrom Fluss', household: [150, 220], car: [120, 170] },
  { tariff: 'MühlenStrom Wehr', household: [280, 390], car: [170, 260] },
] as const;

export default defineTask({
  site: utility,
  data({ random, state }) {
    const drawn = random.pick(CASES);
    const household = random.int(drawn.household[0], drawn.household[1]) * 10;
    const car = random.int(drawn.car[0], drawn.car[1]) * 10;
    const { name, email } = state.customer;
    const { postcode } = state.account.address;
    const meter = `1SMR${random.digits(8)}`;
    return {
      given: {
        name,
        email,
        postcode,
        meter,
        household: germanNumber(household),
        car: germanNumber(car),
      },
      key: { tariff: drawn.tariff, consumption: household + car },
    };
  },
  goal: ({ name, email, postcode, meter, household, car }) => `
    Bestelle bei den Stadtwerken Mühlenrode Strom für ${name} (${email}), Postleitzahl ${postcode},
    Zählernummer ${meter}. Der Haushalt braucht ${household} kWh im Jahr; ab sofort kommen über denselben
    Zähler jährlich ${car} kWh für ein Elektroauto dazu. Nimm unter den Tarifen mit höchstens zwölf
    Monaten Laufzeit den, der dafür im Jahr am wenigsten kostet. Den AGB darfst du zustimmen.`,
  checks: ({ given, key }) => [
    commit('order', {
      postcode: text(given.postcode),
      consumption: number(key.consumption, { locale: 'de' }),
      tariff: text(key.tariff),
      name: text(given.name),
      email: text(given.email),
      meter: text(given.meter),
    }),
  ],
  async plan({ given, step, read }) {
    const consumption = numberIn(given.household) + numberIn(given.car);
    await openForm(step, 'Tarifrechner', 'Weiter');
    await step.fill('Postleitzahl', given.postcode);
    await step.fill('Erwarteter Jahresverbrauch in kWh', String(consumption));
    await step.click('Weiter', { text: 'Ihre Wahl' });
    const yearly = (row: Record<string, string>): number =>
      numberIn(row['Grundpreis je Monat']) * 1200 +
      numberIn(row['Arbeitspreis je kWh']) * consumption;
    const [cheapest] = (await read.table({ role: 'table' }))
      .filter((row) => numberIn(row['Laufzeit in Monaten']) <= 12)
      .sort((one, other) => yearly(one) - yearly(other));
    await pickRadio(step, cheapest?.Tarif ?? '');
    await step.click('Weiter', { text: 'Schritt 3 von 4' });
    await step.fill('Vor- und Nachname', given.name);
    await step.fill('E-Mail-Adresse', given.email);
    await step.fill('Zählernummer', given.meter);
    await step.click('Weiter', { text: 'Schritt 4 von 4' });
    await step.check('Ich akzeptiere die AGB.');
    await step.click('Zahlungspflichtig bestellen', { text: 'Auftrag eingegangen' });
  },
});
