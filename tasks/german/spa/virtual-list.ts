import { bank } from '../../../fixtures-server/sites/bank/site.ts';
import { germanDate } from '../../../fixtures-server/kit/german.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

const LIST = { role: 'region', name: 'Archivierte Umsätze' };
const RANGE = /Umsätze \d+ bis \d+/;

function sortable(text: string): string {
  return (/(\d\d)\.(\d\d)\.(\d{4})/.exec(text) ?? []).slice(1).reverse().join('');
}

export default defineTask({
  site: bank,
  data({ random, state }) {
    const { day, partner, receipt } = random.pick(state.archive.slice(1200, 4800));
    return {
      given: { day: germanDate(day), partner, reference: `ST-${random.digits(7)}` },
      key: { receipt },
    };
  },
  goal: ({ day, partner, reference }) => `
    Meine Steuerberaterin braucht den Beleg zu meiner Zahlung vom ${day} an „${partner}“. Bestellen
    Sie eine Zweitschrift, und geben Sie als Zeichen ${reference} an.`,
  checks: ({ given, key }) => [
    commit('receipt-copy', { receipt: text(key.receipt), reference: text(given.reference) }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Umsatzarchiv', { text: RANGE });
    const wanted = `${given.day} ${given.partner}`;
    // The list is sorted by day, so each jump can be half the last.
    for (let jump = 100_000, turns = 0; turns < 20; jump = Math.max(jump / 2, 150), turns += 1) {
      const rows = await read.all({ role: 'listitem', within: LIST });
      if (rows.some((row) => row.includes(wanted))) break;
      const y = sortable(rows.at(-1) ?? '') >= sortable(given.day) ? jump : -jump;
      await step({
        action: 'scroll',
        target: LIST,
        by: { y },
        expect: { noText: await read.match(RANGE) },
      });
    }
    await step.click(
      { role: 'button', name: 'Auswählen', within: { role: 'listitem', name: wanted } },
      { text: 'Zweitschrift bestellen' },
    );
    await step.fill('Ihr Zeichen', given.reference);
    await step.click('Zweitschrift bestellen', { text: 'Die Zweitschrift ist bestellt' });
  },
});
