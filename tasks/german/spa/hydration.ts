import { railway } from '../../../fixtures-server/sites/railway/site.ts';
import { commit, date, defineTask, number, text } from '../../../src/task/index.ts';
import { travelDay } from '../_railway.ts';

export default defineTask({
  site: railway,
  data({ random, state }) {
    const { day, written } = travelDay(random);
    const given = { customer: state.customer.number, day: written, bicycles: random.int(3, 6) };
    return { given, key: { day } };
  },
  goal: ({ customer, day, bicycles }) => `
    Reservieren Sie bei der Haseltalbahn für den ${day} Stellplätze für ${bicycles} Fahrräder.
    Meine Kundennummer ist ${customer}.`,
  checks: ({ given, key }) => [
    commit('bicycle-reservation', {
      customer: text(given.customer),
      date: date(key.day, { locale: 'de' }),
      bicycles: number(given.bicycles, { locale: 'de' }),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Fahrradmitnahme', { text: 'Fahrräder: 1' });
    await step({
      action: 'scroll',
      target: { role: 'button', name: 'Stellplätze reservieren' },
      expect: { text: 'Die Reservierung ist bereit' },
    });
    for (let count = 2; count <= given.bicycles; count += 1) {
      await step.click('Ein Fahrrad mehr', { text: `Fahrräder: ${count}` });
    }
    await step.fill('Kundennummer', given.customer);
    await step.fill('Reisetag', given.day);
    await step.click('Stellplätze reservieren', { text: 'Reserviert für den' });
  },
});
