import { utility } from '../../../fixtures-server/sites/utility/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { numberIn, openForm } from '../_utility.ts';

export default defineTask({
  site: utility,
  data({ random, state }) {
    // The goal meets the condition of every footnote, so only the cell's own mark decides.
    const { service, sector, cents, footnote } = random.pick(
      state.fees.cells.filter((cell) => cell.footnote),
    );
    return {
      given: {
        service,
        sector,
        order: `N-${random.digits(7)}`,
        district: random.pick(['Oberrode', 'Wehrfeld']),
      },
      key: { amount: (cents + (footnote?.change ?? 0)) / 100 },
    };
  },
  goal: ({ service, sector, order, district }) => `
    Ich bin Stromkunde der Stadtwerke Mühlenrode und wohne im Ortsteil ${district}. Am Samstag kommt
    der Monteur für die Netzleistung „${service}“ in der Sparte ${sector} (Auftragsnummer ${order}).
    Erkläre die Kostenübernahme über genau den Betrag, den ich laut Preisblatt dafür zahle.`,
  checks: ({ given, key }) => [
    commit('cost-declaration', {
      order: text(given.order),
      amount: money(key.amount, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Netz und Preise', { text: 'Kostenübernahme' });
    const rows = await read.table({ role: 'table' });
    const cell = rows.find((row) => row.Leistung === given.service)?.[given.sector] ?? '';
    const mark = /(\d)\)/.exec(cell)?.[1] ?? '';
    const note = await read.match(new RegExp(`${mark}\\) (\\D+züglich [\\d,]+)`));
    const amount = numberIn(cell) + (note.includes('abzüglich') ? -1 : 1) * numberIn(note);
    await openForm(step, 'Kostenübernahme', 'Erklärung absenden');
    await step.fill('Auftragsnummer', given.order);
    await step.fill('Gesamtbetrag in Euro', amount.toFixed(2).replace('.', ','));
    await step.click('Erklärung absenden', { text: 'Erklärung eingegangen' });
  },
});
