import { BUS_STOPS } from '../../../fixtures-server/sites/railway/network.ts';
import { railway } from '../../../fixtures-server/sites/railway/site.ts';
import { commit, date, defineTask, text, time } from '../../../src/task/index.ts';
import { travelDay } from '../_railway.ts';

const OUTWARD = [
  ['halb zwei', '13:30'],
  ['halb drei', '14:30'],
  ['halb vier', '15:30'],
  ['halb fünf', '16:30'],
] as const;
const BACK = [
  ['Viertel vor sieben', '18:45'],
  ['Viertel vor acht', '19:45'],
  ['Viertel vor neun', '20:45'],
  ['Viertel vor zehn', '21:45'],
] as const;

/** Both phrases name the hour that is still to come. */
function afterNoon(spoken: string): string {
  const hours = 'eins zwei drei vier fünf sechs sieben acht neun zehn'.split(' ');
  const coming = hours.findIndex((hour) => spoken.endsWith(hour)) + 13;
  return `${coming - 1}:${spoken.startsWith('halb') ? 30 : 45}`;
}

export default defineTask({
  site: railway,
  data({ random, state }) {
    const [outward, back] = [random.pick(OUTWARD), random.pick(BACK)];
    const { day, written } = travelDay(random);
    const stop = random.pick(BUS_STOPS.filter((name) => !name.includes('Bahnhof')));
    return {
      given: {
        customer: state.customer.number,
        stop,
        day: written,
        outward: outward[0],
        back: back[0],
      },
      key: { day, outward: outward[1], back: back[1] },
    };
  },
  goal: ({ customer, stop, day, outward, back }) => `
    Bestellen Sie mir für den ${day} den Rufbus ab der Haltestelle „${stop}“. Hin möchte ich
    nachmittags um ${outward} losfahren, zurück abends um ${back}. Meine Kundennummer ist
    ${customer}.`,
  checks: ({ given, key }) => [
    commit('bus-order', {
      customer: text(given.customer),
      stop: text(given.stop),
      date: date(key.day, { locale: 'de' }),
      outward: time(key.outward),
      back: time(key.back),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Rufbus', { text: 'Abfahrt Rückfahrt' });
    await step.fill('Kundennummer', given.customer);
    await step.select('Haltestelle', given.stop);
    await step.fill('Reisetag', given.day);
    await step.fill('Abfahrt Hinfahrt', afterNoon(given.outward));
    await step.fill('Abfahrt Rückfahrt', afterNoon(given.back));
    await step.click('Rufbus bestellen', { text: 'Ihr Rufbus ist bestellt' });
  },
});
