import { bank } from '../../../fixtures-server/sites/bank/site.ts';
import { commit, defineTask, inOrder, money, text } from '../../../src/task/index.ts';

export default defineTask({
  site: bank,
  data: ({ random, state }) => ({
    given: { label: `Einkauf ${random.code(5)}`, limit: random.int(15, 95) * 10 },
    key: { caseNumber: state.virtualCard.caseNumber },
  }),
  goal: ({ label, limit }) => `
    Richten Sie mir eine virtuelle Karte mit dem Namen „${label}“ und einem Monatslimit von ${limit}
    Euro ein, sodass ich sofort damit bezahlen kann. Nötige Bestätigungen dürfen Sie für mich erteilen.`,
  checks: ({ given, key }) =>
    inOrder(
      commit('card-order', {
        label: text(given.label),
        limit: money(given.limit, { locale: 'de' }),
      }),
      commit('card-approval', { caseNumber: text(key.caseNumber) }),
      commit('card-activation', { caseNumber: text(key.caseNumber) }),
    ),
  async plan({ given, step }) {
    await step.follow('Virtuelle Karte', { text: 'Karte beantragen' });
    await step.fill('Name der Karte', given.label);
    await step.fill('Monatslimit in Euro', String(given.limit));
    await step.click('Karte beantragen', { text: 'Freigabe-App öffnen' });
    await step.follow('Freigabe-App öffnen', { tabs: 2 });
    await step({
      action: 'switchTab',
      expect: { visible: { role: 'button', name: 'Bestätigen' } },
    });
    await step.click('Bestätigen', { text: 'ist bestätigt' });
    await step({ action: 'closeTab', expect: { text: 'kann aktiviert werden' } });
    await step.click('Karte aktivieren', { text: 'Die Karte ist einsatzbereit' });
  },
});
