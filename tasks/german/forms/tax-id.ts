import { bank } from '../../../fixtures-server/sites/bank/site.ts';
import { germanTaxId } from '../../../fixtures-server/kit/german.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { openService, placeOrder } from '../_bank.ts';

export default defineTask({
  site: bank,
  data({ random }) {
    // Both have eleven digits and no slashes, so their shape does not tell them apart.
    const [taxId, taxNumber] = [germanTaxId(random), random.digits(11)];
    return {
      given: {
        taxId,
        taxNumber,
        amount: random.int(120, 980),
        year: random.pick(['2027', '2028']),
      },
    };
  },
  goal: ({ taxId, taxNumber, amount, year }) => `
    Erteilen Sie für mich bei der Weißenauer Bank einen Freistellungsauftrag über ${amount} Euro,
    gültig ab ${year}. Meine Steuer-ID ist ${taxId}, meine Steuernummer ${taxNumber}.`,
  checks: ({ given }) => [
    commit('exemption-order', {
      taxId: text(given.taxId),
      taxNumber: text(given.taxNumber),
      amount: money(given.amount, { locale: 'de' }),
      year: text(given.year),
    }),
  ],
  async plan({ given, step }) {
    await openService({ step }, 'Freistellungsauftrag erteilen');
    await step.fill('St.-Nr.', given.taxNumber);
    await step.fill('IdNr. nach § 139b AO', given.taxId);
    await step.fill('Freibetrag in Euro', String(given.amount));
    await step.select('Gültig ab dem Jahr', given.year);
    await placeOrder({ step });
  },
});
