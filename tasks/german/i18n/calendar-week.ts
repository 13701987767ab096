import { addDays } from '../../../fixtures-server/kit/index.ts';
import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';
import { openService, submit } from '../_city.ts';

const WEEKDAYS = ['Montag', 'Dienstag', 'Mittwoch', 'Donnerstag', 'Freitag'];
// 2027 begins on a Friday, so counting from the week of 1 January is one week out.
const MONDAY_OF_WEEK_ONE = '2027-01-04';
/** Weeks without a public holiday. */
const WEEKS = [14, 15, 16, 17, 19, 22, 23, 24, 25, 26];

export default defineTask({
  site: city,
  data({ random }) {
    const [week, weekday] = [random.pick(WEEKS), random.pick(WEEKDAYS)];
    const kind = random.pick(['Möbel', 'Matratzen', 'Elektrogeräte']);
    return {
      given: { property: `OB-${random.digits(8)}`, kind, week, weekday },
      key: { day: addDays(MONDAY_OF_WEEK_ONE, (week - 1) * 7 + WEEKDAYS.indexOf(weekday)) },
    };
  },
  goal: ({ property, kind, week, weekday }) => `
    Melden Sie in Lindenfürth für das Objekt ${property} Sperrmüll an, und zwar ${kind}. Die
    Hausverwaltung wünscht als Abholtag: „KW ${week}, ${weekday}“ (2027).`,
  checks: ({ given, key }) => [
    commit('bulky-waste', {
      property: text(given.property),
      kind: text(given.kind),
      day: date(key.day, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    await openService(step, 'Sperrmüll anmelden');
    const [day = 0, month = 0, year = 0] = (await read.match(/Montag, der ([\d.]+)/))
      .split('.')
      .map(Number);
    const weeksAhead = given.week - Number(await read.match(/KW (\d+)/));
    const afterMonday = 'MoDiMiDoFr'.indexOf(given.weekday.slice(0, 2)) / 2;
    const wanted = new Date(Date.UTC(year, month - 1, day + weeksAhead * 7 + afterMonday));
    await step.fill('Objektnummer', given.property);
    await step.select('Art des Sperrmülls', given.kind);
    await step.fill('Abholtag', wanted.toLocaleDateString('de-DE', { timeZone: 'UTC' }));
    await submit(step, 'Abholung anmelden');
  },
});
