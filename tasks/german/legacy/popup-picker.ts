import { district } from '../../../fixtures-server/sites/district/site.ts';
import { commit, defineTask, number, text } from '../../../src/task/index.ts';
import { RECEIVED } from '../_district.ts';

export default defineTask({
  site: district,
  data({ random, state }) {
    const { group, name: kind, code } = random.pick(state.wasteKinds);
    return {
      given: { group, kind, customer: random.digits(7), tonnes: random.int(2, 24) },
      key: { code },
    };
  },
  goal: ({ group, kind, customer, tonnes }) => `
    Melden Sie bei der Kreisdeponie eine Anlieferung von ${tonnes} Tonnen „${kind}“ (${group}) an.
    Meine Anlieferernummer ist ${customer}.`,
  checks: ({ given, key }) => [
    commit('delivery', {
      customer: text(given.customer),
      code: text(key.code),
      tonnes: number(given.tonnes),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Kreisdeponie', { text: 'Gewerbliche Anlieferungen' });
    await step.fill('Anlieferernummer', given.customer);
    await step.click('Katalog ...', { tabs: 2 });
    await step({ action: 'switchTab', expect: { text: 'Bitte wählen Sie eine Gruppe' } });
    await step.follow(given.group, { text: given.kind });
    await step.follow(
      { role: 'link', name: 'übernehmen', within: { role: 'row', name: given.kind } },
      { tabs: 1, of: { role: 'textbox', name: 'Abfallart' }, value: given.kind },
    );
    await step.fill('Menge in Tonnen', String(given.tonnes));
    await step.click('Anlieferung anmelden', RECEIVED);
  },
});
