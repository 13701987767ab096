import { bank } from '../../../fixtures-server/sites/bank/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { placeOrder } from '../_bank.ts';
import { hundredths, typedAmount } from '../_figures.ts';

const GRID = { role: 'grid', name: 'Positionen' };

export default defineTask({
  site: bank,
  data({ state }) {
    const dearest = state.holdings.reduce((most, holding) =>
      holding.runningCosts > most.runningCosts ? holding : most,
    );
    return { given: {}, key: dearest };
  },
  goal: () => `
    Richten Sie einen Kursalarm für den Fonds in meinem Depot ein, der in Prozent die höchsten
    laufenden Kosten hat. Die Kursschwelle soll genau mein Einstandskurs für diesen Fonds sein.`,
  checks: ({ key }) => [
    commit('price-alert', {
      securityNumber: text(key.securityNumber),
      price: money(key.purchaseCents / 100, { locale: 'de' }),
    }),
  ],
  async plan({ step, read }) {
    async function scrollTo(name: string): Promise<(string | undefined)[]> {
      const expect = { visible: { role: 'columnheader', name } };
      await step({ action: 'scroll', target: GRID, by: { x: 750 }, expect });
      return (await read.table(GRID)).map((row) => row[name]);
    }
    await step.follow('Depot', { visible: GRID });
    const numbers = (await read.table(GRID)).map((row) => row.WKN);
    const prices = (await scrollTo('Einstandskurs')).map((price) => hundredths(price));
    const costs = (await scrollTo('Laufende Kosten')).map((cost) => hundredths(cost));
    const row = costs.indexOf(Math.max(...costs));
    await step.follow('Kursalarm einrichten', { text: 'Auftrag erteilen' });
    await step.fill('WKN', numbers[row] ?? '');
    await step.fill('Kursschwelle in Euro', typedAmount(prices[row] ?? 0));
    await placeOrder({ step });
  },
});
