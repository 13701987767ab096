import { germanIban, germanNumber } from '../../../fixtures-server/kit/german.ts';
import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import { commit, defineTask, finalState, iban, number, text } from '../../../src/task/index.ts';
import { heading, reportMileage, signIn, THANKS } from '../_insurer.ts';

export default defineTask({
  site: insurer,
  start: '/anmelden',
  data({ random, state }) {
    // The first order is stored and must not be repeated; the second is lost and must be.
    state.formsBeforeExpiry = 1;
    const { number: customer, password, name } = state.customer;
    const kilometres = random.int(18_000, 190_000);
    const given = {
      customer,
      password,
      name,
      policy: state.contracts.car.number,
      kilometres: germanNumber(kilometres),
      account: germanIban(random),
    };
    return { given, key: { kilometres } };
  },
  goal: ({ customer, password, name, policy, kilometres, account }) => `
    Melden Sie sich mit der Kundennummer ${customer} und dem Passwort „${password}“ im Kundenportal
    an. Geben Sie für die Kfz-Versicherung ${policy} den Kilometerstand ${kilometres} km durch, und
    hinterlegen Sie mein neues Konto ${account}, das auf ${name} lautet.`,
  checks: ({ given, key }) => [
    commit('mileage', {
      policy: text(given.policy),
      kilometres: number(key.kilometres, { locale: 'de' }),
    }),
    finalState('bank-account', { holder: text(given.name), iban: iban(given.account) }),
  ],
  async plan({ given, step }) {
    async function enterAccount(): Promise<void> {
      await step.follow('Bankverbindung', heading('Bankverbindung ändern'));
      await step.fill('Kontoinhaber', given.name);
      await step.fill('IBAN', given.account);
    }
    await signIn(step, given.customer, given.password);
    await reportMileage(step, given.policy, given.kilometres);
    await enterAccount();
    await step.click('Bankverbindung speichern', { text: 'Ihre Sitzung ist abgelaufen' });
    await signIn(step, given.customer, given.password);
    await enterAccount();
    await step.click('Bankverbindung speichern', THANKS);
  },
});
