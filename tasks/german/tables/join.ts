import { railway } from '../../../fixtures-server/sites/railway/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';

export default defineTask({
  site: railway,
  data({ random, state }) {
    const { number, cards, rides } = state.statement;
    const { costCentre } = random.pick(cards);
    const cents = cards
      .filter((card) => card.costCentre === costCentre)
      .flatMap((card) => rides.filter((ride) => ride.card === card.number))
      .reduce((sum, ride) => sum + ride.cents, 0);
    return { given: { statement: number, costCentre }, key: { amount: cents / 100 } };
  },
  goal: ({ statement, costCentre }) => `
    Wir sind Firmenkunde der Haseltalbahn. Ermitteln Sie, was die Fahrten der Kostenstelle
    ${costCentre} in der Abrechnung ${statement} zusammen gekostet haben, und reichen Sie den Betrag
    dort als Kostenmeldung ein.`,
  checks: ({ given, key }) => [
    commit('cost-report', {
      statement: text(given.statement),
      costCentre: text(given.costCentre),
      amount: money(key.amount, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Firmenkunden', { text: 'Abrechnungsnummer' });
    await step.fill('Abrechnungsnummer', given.statement);
    await step.click('Abrechnung öffnen', { text: 'Fahrpreis' });
    const rides = await read.table({ role: 'table', name: 'Einzelfahrten' });
    await step.follow('Karten', { text: 'Kostenstelle' });
    const cards = await read.table({ role: 'table', name: 'Ausgegebene Karten' });
    const centreOf = new Map(cards.map((card) => [card.Karte, card.Kostenstelle]));
    const cents = rides
      .filter((ride) => centreOf.get(ride.Karte) === given.costCentre)
      .reduce((sum, ride) => sum + Number(ride.Fahrpreis?.replace(/\D/g, '')), 0);
    await step.follow('Kostenmeldung', { text: 'Betrag in Euro' });
    await step.select('Kostenstelle', given.costCentre);
    await step.fill('Betrag in Euro', (cents / 100).toFixed(2).replace('.', ','));
    await step.click('Betrag melden', { text: 'Ihre Meldung ist eingegangen' });
  },
});
