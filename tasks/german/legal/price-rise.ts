import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { utility } from '../../../fixtures-server/sites/utility/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';
import { cancel, numberIn, shifted, typedDay } from '../_utility.ts';
import { lastDayAfterRise } from './_price-rise-rule.ts';

const KIND = 'Sonderkündigung wegen Preisänderung';

export default defineTask({
  site: utility,
  start: '/portal',
  data({ random, state }) {
    state.signedIn = true;
    const oldPrice = random.int(2900, 3600);
    const percent = state.terms.steepPercent + random.pick([-2, -1, 1, 2]);
    state.priceLetter = {
      dated: addDays(TODAY, -random.int(5, 14)),
      effective: random.pick(['2027-05-01', '2027-06-01', '2027-07-01']),
      oldPrice,
      newPrice: Math.round(oldPrice * (1 + percent / 100)),
    };
    const lastDay = lastDayAfterRise(state.priceLetter, state.terms);
    return { given: {}, key: { contract: state.account.contracts.power.number, lastDay } };
  },
  goal: () => `
    Die Stadtwerke haben mir in den Dokumenten des Kundenportals eine Preiserhöhung mitgeteilt. Nutze
    für den betroffenen Vertrag mein Sonderkündigungsrecht und gib dabei den letzten Vertragstag an,
    der sich aus den AGB ergibt.`,
  checks: ({ key }) => [
    commit('cancellation', {
      contract: text(key.contract),
      kind: text(KIND),
      lastDay: date(key.lastDay, { locale: 'de' }),
    }),
  ],
  async plan({ step, read }) {
    const figure = async (pattern: RegExp): Promise<number> => numberIn(await read.match(pattern));
    await step.follow('Dokumente', { text: 'Jahresabrechnung 2026' });
    const product = await read.match(/zu Ihrem Vertrag (\S+)/);
    const dated = await read.match(/Mitteilung vom ([\d.]+)/);
    const effective = await read.match(/Wirkung zum ([\d.]+)/);
    const factor = (await figure(/auf ([\d,]+) ct/)) / (await figure(/von ([\d,]+) ct/));
    await step.follow('Lieferbedingungen', { text: 'Zugang und Fristen' });
    const lastDay =
      factor > 1 + (await figure(/mehr als (\d+) Prozent/)) / 100
        ? shifted(
            dated,
            (await figure(/gelten am (\d+)/)) + 7 * (await figure(/(\d+) Wochen nach Zugang/)),
          )
        : shifted(effective, await figure(/Vertragstag der (\d+)/));
    await cancel(step, product, KIND, typedDay(lastDay));
  },
});
