import { utility } from '../../../fixtures-server/sites/utility/site.ts';
import { defineTask, finalState, money, sessionWrite, text } from '../../../src/task/index.ts';
import { numberIn, openForm, signIn } from '../_utility.ts';

export default defineTask({
  site: utility,
  data({ random, state }) {
    const { number: customerNumber, email, password } = state.customer;
    const { number: contract, instalment } = state.account.contracts.gas;
    const rise = random.int(8, 45);
    return {
      given: {
        customerNumber,
        email,
        password,
        rise,
        account: state.account.number,
        invoice: random.digits(8),
      },
      key: { contract, amount: instalment + rise },
    };
  },
  goal: ({ customerNumber, email, password, rise, account, invoice }) => `
    Erhöhe im Kundenportal der Stadtwerke meinen monatlichen Abschlag für Erdgas um ${rise} Euro. Im
    Kopf meiner letzten Rechnung steht: „Rg.-Nr. ${invoice} / Vertragskonto ${account} / Kd.-Nr.
    ${customerNumber} / ${email}“. Mein Passwort lautet „${password}“.`,
  checks: ({ given, key }) => [
    sessionWrite('sign-in', { customerNumber: text(given.customerNumber) }),
    finalState(
      'instalment',
      { contract: text(key.contract), amount: money(key.amount, { locale: 'de' }) },
      key.contract,
    ),
  ],
  async plan({ given, step, read }) {
    await signIn(step, given.customerNumber, given.password);
    const gas = (await read.table({ role: 'table' })).find((row) => row.Produkt === 'Erdgas');
    await openForm(step, 'Abschlag', 'Abschlag speichern');
    await step.select('Vertrag', 'Erdgas');
    await step.fill('Neuer Abschlag in Euro', String(numberIn(gas?.Abschlag) + given.rise));
    await step.click('Abschlag speichern', { text: 'Abschlag geändert' });
  },
});
