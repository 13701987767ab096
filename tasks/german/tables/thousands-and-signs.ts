import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { openService, submit } from '../_city.ts';

export default defineTask({
  site: city,
  data({ random, state }) {
    const row = random.pick(state.grants);
    const amounts = [random.int(10_001, 19_000), ...[1, 2, 3].map(() => random.int(400, 9000))].map(
      (hundreds) => hundreds * 100,
    );
    row.grants = ['inapplicable', ...random.shuffle([...amounts, 'nil', 'withheld'] as const)];
    return {
      given: { recipient: row.recipient },
      key: {
        total: amounts.reduce((sum, amount) => sum + amount),
        nilYear: String(2020 + row.grants.indexOf('nil')),
        unknownYear: String(2020 + row.grants.indexOf('withheld')),
      },
    };
  },
  goal: ({ recipient }) => `
    Beantworten Sie im „Offenen Haushalt“ der Stadt Lindenfürth das Haushaltsquiz für die Einrichtung
    „${recipient}“: Wie viel Euro ergeben ihre bezifferten Zuschüsse aller aufgeführten Jahre zusammen,
    für welches Jahr wird der Betrag nicht bekannt gegeben, und in welchem betrug er null Euro?`,
  checks: ({ given, key }) => [
    commit('budget-answer', {
      recipient: text(given.recipient),
      total: money(key.total, { locale: 'de' }),
      unknownYear: text(key.unknownYear),
      nilYear: text(key.nilYear),
    }),
  ],
  async plan({ given, step, read }) {
    await openService(step, 'Offener Haushalt');
    const [years = [], ...rows] = await read.rows({ role: 'table' });
    const cells = rows.find(([name]) => name === given.recipient) ?? [];
    // With one decimal, a figure in thousands is a number of hundreds.
    const total = cells.reduce((sum, cell) => sum + Number(cell.replace(/\D/g, '')) * 100, 0);
    await step.select('Einrichtung', given.recipient);
    await step.fill('Summe der bezifferten Zuschüsse in Euro', String(total));
    await step.select('Jahr mit nicht bekannt gegebenem Betrag', years[cells.indexOf('.')] ?? '');
    await step.select('Jahr mit einem Zuschuss von null Euro', years[cells.indexOf('–')] ?? '');
    await submit(step, 'Antwort abgeben');
  },
});
