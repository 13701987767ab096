import { district } from '../../../fixtures-server/sites/district/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { RECEIVED } from '../_district.ts';
import { hundredths, typedAmount } from '../_figures.ts';

export default defineTask({
  site: district,
  data({ random, state }) {
    const { town, years } = random.pick(state.tariffs);
    const { year, base, bins } = random.pick(years.slice(1));
    // Below a town's first row, the spanning cells shift every other cell out of its column.
    const { size, fortnightly, fourWeekly } = random.pick(bins.slice(1));
    const { rhythm, cents } = random.pick([
      { rhythm: '14-täglich', cents: fortnightly },
      { rhythm: '4-wöchentlich', cents: fourWeekly },
    ]);
    return {
      given: { town, year, size, rhythm, reference: random.digits(8) },
      key: { cents: base + cents },
    };
  },
  goal: ({ town, year, size, rhythm, reference }) => `
    Meine Restmülltonne in ${town} fasst ${size} und wird ${rhythm} geleert. Ermitteln Sie die
    Jahresgebühr für ${year} und geben Sie damit die Gebührenerklärung zum Kassenzeichen
    ${reference} ab.`,
  checks: ({ given, key }) => [
    commit('fee-declaration', {
      reference: text(given.reference),
      amount: money(key.cents / 100, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Abfallgebühren', { text: 'Grundbetrag' });
    const [headings = [], , ...rows] = await read.rows({ role: 'table', name: 'Gebührentarif' });
    const block = headings.slice(2).indexOf(String(given.year));
    const [first = [], ...below] = rows.slice(rows.findIndex(([town]) => town === given.town));
    const base = first[2 + 3 * block];
    const row = below.find(([size]) => size === given.size) ?? [];
    const emptying = row[1 + 2 * block + (given.rhythm === '14-täglich' ? 0 : 1)];
    await step.follow('Gebührenerklärung', { text: 'Jahresgebühr in Euro' });
    await step.fill('Kassenzeichen', given.reference);
    await step.fill('Jahresgebühr in Euro', typedAmount(hundredths(base) + hundredths(emptying)));
    await step.click('Erklärung abgeben', RECEIVED);
  },
});
