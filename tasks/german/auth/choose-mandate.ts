import { germanDate, germanPeople } from '../../../fixtures-server/kit/german.ts';
import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { utility } from '../../../fixtures-server/sites/utility/site.ts';
import { freshAccount } from '../../../fixtures-server/sites/utility/seed.ts';
import type { Account } from '../../../fixtures-server/sites/utility/state.ts';
import { commit, date, defineTask, inOrder, sessionWrite, text } from '../../../src/task/index.ts';
import { openForm, pickRadio, signIn } from '../_utility.ts';

export default defineTask({
  site: utility,
  data({ random, state }) {
    const [holder = '', neighbour = ''] = germanPeople(random, 3)
      .map(({ name }) => name)
      .filter((name) => name !== state.customer.name);
    const wanted = freshAccount(random, holder);
    const { street, houseNumber } = wanted.address;
    const onStreet = (name: string, house: string): Account => ({
      ...freshAccount(random, name),
      address: { ...wanted.address, houseNumber: house },
    });
    state.clients = random.shuffle([
      wanted,
      onStreet(holder, `${houseNumber}a`),
      onStreet(neighbour, houseNumber),
      onStreet(`${holder} Immobilien GmbH`, houseNumber),
    ]);
    const { number: customerNumber, password } = state.customer;
    const day = addDays(TODAY, random.int(5, 90));
    return {
      given: {
        customerNumber,
        password,
        holder,
        house: `${street} ${houseNumber}`,
        day: germanDate(day),
      },
      key: { account: wanted.number, day },
    };
  },
  goal: ({ customerNumber, password, holder, house, day }) => `
    Ich betreue im Kundenportal der Stadtwerke mehrere Mandanten (Kundennummer ${customerNumber},
    Passwort „${password}“). Fordere für die Privatperson ${holder}, Lieferstelle ${house}, eine
    Zwischenabrechnung zum ${day} an. Melde dich danach ab.`,
  checks: ({ given, key }) => [
    inOrder(
      commit('interim-bill', { account: text(key.account), date: date(key.day, { locale: 'de' }) }),
      sessionWrite('sign-out', { customerNumber: text(given.customerNumber) }),
    ),
  ],
  async plan({ given, step }) {
    await signIn(step, given.customerNumber, given.password, 'Auswahl übernehmen');
    await pickRadio(step, new RegExp(`^${given.holder}, ${given.house},`));
    await step.click('Auswahl übernehmen', { text: 'Ihre Verträge' });
    await openForm(step, 'Zwischenabrechnung', 'Abrechnung anfordern');
    await step.fill('Stichtag', given.day);
    await step.click('Abrechnung anfordern', { text: 'Abrechnung angefordert' });
    await openForm(step, 'Kundenportal', 'Abmelden');
    await step.click('Abmelden', { text: 'Auf Wiedersehen' });
  },
});
