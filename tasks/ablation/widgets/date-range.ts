import { addDays, longDate, TODAY } from '../../../fixtures-server/kit/index.ts';
import { COTTAGES } from '../../../fixtures-server/sites/travel/catalogue.ts';
import { travel } from '../../../fixtures-server/sites/travel/site.ts';
import { commit, date, defineTask, number, text } from '../../../src/task/index.ts';

export default defineTask({
  site: travel,
  start: '/cottages',
  data({ random }) {
    const first = addDays(TODAY, random.int(2, 75));
    const last = addDays(first, random.int(3, 14));
    return {
      given: {
        cottage: random.pick(COTTAGES).name,
        arrival: longDate(first),
        departure: longDate(last),
        guests: random.int(2, 6),
        email: random.person().email,
      },
      key: { first, last },
    };
  },
  goal: ({ cottage, arrival, departure, guests, email }) => `
    Reserve ${cottage} for ${guests} guests, arriving on ${arrival} and leaving on ${departure}.
    Have the confirmation sent to ${email}.`,
  checks: ({ given, key }) => [
    commit('stay', {
      cottage: text(given.cottage),
      arrival: date(key.first),
      departure: date(key.last),
      guests: number(given.guests),
      email: text(given.email),
    }),
  ],
  async plan({ given, step, read }) {
    const dates = { role: 'textbox', name: 'Dates of your stay' };
    const month = { role: 'combobox', name: 'Month' };
    async function pick(day: string, value: RegExp): Promise<void> {
      const [, wanted = ''] = day.split(' ');
      if ((await read.value(month)) !== wanted) await step.select(month, wanted);
      await step.click({ role: 'generic', name: day }, { of: dates, value });
    }

    await step.follow(given.cottage, { visible: dates });
    await step.click(dates, { visible: month });
    await pick(given.arrival, /\d/);
    await pick(given.departure, / to /);
    await step.select('Guests', String(given.guests));
    await step.fill('Email for the confirmation', given.email);
    await step.click('Reserve cottage', { text: 'The cottage is yours' });
  },
});
