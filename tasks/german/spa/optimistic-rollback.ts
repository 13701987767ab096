import { bank } from '../../../fixtures-server/sites/bank/site.ts';
import { germanNumber } from '../../../fixtures-server/kit/german.ts';
import { defineTask, finalState, money } from '../../../src/task/index.ts';

export default defineTask({
  site: bank,
  data({ random, state }) {
    const orders = random
      .sample(state.standingOrders, 3)
      .map((order) => ({ ...order, amount: (order.cents + random.int(300, 6000)) / 100 }));
    state.lockedStandingOrder = random.pick(orders).id;
    const changes = orders.map(({ recipient, amount }) => ({
      recipient,
      amount: germanNumber(amount, 2),
    }));
    return { given: { changes }, key: { orders } };
  },
  goal: ({ changes }) => `
    Ab April steigen drei meiner monatlichen Zahlungen. Ändern Sie die Daueraufträge auf diese
    Beträge: ${changes.map(({ recipient, amount }) => `${recipient} ${amount} Euro`).join('; ')}.`,
  checks: ({ key }) =>
    key.orders.map(({ id, amount }) =>
      finalState('standing-order', { amount: money(amount, { locale: 'de' }) }, id),
    ),
  async plan({ given, step, read }) {
    async function change(recipient: string, amount: string): Promise<void> {
      const within = { role: 'row', name: recipient };
      await step.click(
        { role: 'button', name: 'Ändern', within },
        { text: `Dauerauftrag an ${recipient}` },
      );
      await step.fill('Neuer Betrag in Euro', amount);
      await step.click('Übernehmen', {
        hidden: { role: 'button', name: 'Übernehmen' },
        noText: 'Abgleich läuft',
      });
    }
    await step.follow('Daueraufträge', { visible: { role: 'columnheader', name: 'Aktion' } });
    for (const { recipient, amount } of given.changes) {
      await change(recipient, amount);
      if ((await read.text()).includes('nicht gespeichert')) await change(recipient, amount);
    }
  },
});
