import { germanDate, germanPerson } from '../../../fixtures-server/kit/german.ts';
import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';
import { heading } from '../_insurer.ts';

export default defineTask({
  site: insurer,
  start: '/en/travel',
  data({ random }) {
    // With day and month swapped, the trip is still in the future and still in order.
    const [month = 0, day = 0] = random.sample([4, 5, 6, 7, 8, 9, 10, 11], 2);
    const [from = '', to = ''] = [0, 1].map((later) =>
      new Date(Date.UTC(2027, month - 1 + later, day + later)).toISOString().slice(0, 10),
    );
    const given = {
      name: germanPerson(random).name,
      booking: random.code(7),
      from: germanDate(from),
      to: germanDate(to),
    };
    return { given, key: { from, to } };
  },
  goal: ({ name, booking, from, to }) => `
    Beantragen Sie für ${name} eine Reisekrankenversicherung. Die Reise mit der Buchungsnummer
    ${booking} dauert vom ${from} bis zum ${to}.`,
  checks: ({ given, key }) => [
    commit('travel-application', {
      name: text(given.name),
      booking: text(given.booking, { ignoreCase: true }),
      from: date(key.from, { locale: 'de' }),
      to: date(key.to, { locale: 'de' }),
    }),
  ],
  async plan({ given, step }) {
    const monthFirst = (day: string): string => day.replace(/(\d+)\.(\d+)\./, '$2/$1/');
    await step.fill('Full name', given.name);
    await step.fill('Booking number', given.booking);
    await step.fill('First day of travel', monthFirst(given.from));
    await step.fill('Last day of travel', monthFirst(given.to));
    await step.click('Submit application', heading('Thank you'));
  },
});
