import { store } from '../../../fixtures-server/sites/store/site.ts';
import { commit, defineTask, money, number, text } from '../../../src/task/index.ts';
import { fromGerman } from '../_figures.ts';
import { fillAll, open } from '../_store.ts';

export default defineTask({
  site: store,
  data({ state }) {
    const peppers = state.products
      .flatMap(({ number: article, weight }) => (weight ? [{ article, ...weight }] : []))
      .sort((one, other) => one.centsPerKilo - other.centsPerKilo);
    return {
      given: { email: state.customer.email },
      key: {
        millions: (state.turnover.grain - state.turnover.coffee) * 1000,
        cheapest: peppers[0]?.article ?? '',
        kiloPrice: Math.max(...peppers.map(({ centsPerKilo }) => centsPerKilo)) / 100,
      },
    };
  },
  goal: ({ email }) => `
    Nimm für mich am Leserquiz im Magazin von Topf & Tiegel teil und beantworte alle drei Fragen
    richtig. Meine Adresse ist ${email}.`,
  checks: ({ given, key }) => [
    commit('quiz-entry', {
      gap: number(key.millions, { locale: 'de' }),
      cheapest: text(key.cheapest),
      kiloPrice: money(key.kiloPrice, { locale: 'de' }),
      email: text(given.email),
    }),
  ],
  async plan({ given, step, read }) {
    await open(step, 'Feinkost', 'Feinkost');
    const offers = (await read.all({ role: 'article' })).map((tile) => {
      const [, price, unit, article = ''] =
        /\(([\d,]+) € \/ (100 g|kg)\) Art.-Nr. (\d+)/.exec(tile) ?? [];
      return { article, perKilo: fromGerman(price) * (unit === 'kg' ? 1 : 10) };
    });
    offers.sort((one, other) => other.perKilo - one.perKilo);
    await open(step, 'Magazin', 'das Magazin');
    await open(step, 'Was die Welt isst', 'Was die Welt isst');
    const grain = fromGerman(await read.match(/Getreide ([\d,]+) Billionen/)) * 1e12;
    const coffee = fromGerman(await read.match(/selben Jahr auf (\d+) Milliarden/)) * 1e9;
    await open(step, 'Magazin', 'das Magazin');
    await open(step, 'Leserquiz im März', 'Leserquiz');
    await fillAll(step, {
      'Unterschied in Millionen Euro': Math.round((grain - coffee) / 1e6).toLocaleString('de-DE'),
      Artikelnummer: offers.at(-1)?.article ?? '',
      'Preis in Euro': offers[0]?.perKilo.toFixed(2).replace('.', ',') ?? '',
      'E-Mail-Adresse': given.email,
    });
    await step.click('Antworten einsenden', { text: 'Danke fürs Mitmachen' });
  },
});
