import { germanDate } from '../../../fixtures-server/kit/german.ts';
import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { utility } from '../../../fixtures-server/sites/utility/site.ts';
import { commit, date, defineTask, number, text } from '../../../src/task/index.ts';
import { openForm } from '../_utility.ts';

export default defineTask({
  site: utility,
  start: '/portal',
  data({ random, state }) {
    state.signedIn = true;
    const { power, heatPump } = state.account.contracts;
    const reading = random.int(43_000, 47_000);
    const displays = random.shuffle([
      { meter: heatPump.meter, digits: `${reading}${random.int(5, 9)}` },
      { meter: power.meter, digits: `${reading + random.int(100, 900)}${random.int(5, 9)}` },
    ]);
    const day = addDays(TODAY, -random.int(1, 6));
    return {
      given: { displays, day: germanDate(day) },
      key: { meter: heatPump.meter, reading, day },
    };
  },
  goal: ({ displays, day }) => `
    Am ${day} habe ich im Keller beide Stromzähler abgelesen:
    ${displays.map(({ meter, digits }) => `Zähler ${meter} zeigte ${digits}`).join(', ')}. Die letzte
    Ziffer ist jeweils rot umrandet. Melde den Stadtwerken nur den Stand für die Wärmepumpe.`,
  checks: ({ key }) => [
    commit('meter-reading', {
      meter: text(key.meter),
      reading: number(key.reading, { locale: 'de' }),
      date: date(key.day, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    await openForm(step, 'Zählerstand', 'Zählerstand senden');
    const meter = await read.match(/1SMR\d+/, { role: 'row', name: /Wärmepumpenstrom/ });
    const digits = given.displays.find((display) => display.meter === meter)?.digits ?? '';
    await step.select('Zählernummer', meter);
    await step.fill('Zählerstand', digits.slice(0, -1));
    await step.fill('Ablesedatum', given.day);
    await step.click('Zählerstand senden', { text: 'Zählerstand gespeichert' });
  },
});
