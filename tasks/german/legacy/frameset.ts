import { germanDate } from '../../../fixtures-server/kit/german.ts';
import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { district } from '../../../fixtures-server/sites/district/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: district,
  data({ random, state }) {
    const { town, title, shelfMark } = random.pick(state.holdings);
    const day = addDays(TODAY, 7 * random.int(1, 5) + random.int(1, 3));
    return {
      given: { town, title, card: random.digits(7), day: germanDate(day) },
      key: { shelfMark, day },
    };
  },
  goal: ({ town, title, card, day }) => `
    Bestellen Sie im Kreisarchiv die Akte „${title}“ aus dem Bestand der Gemeinde ${town} für den
    ${day} in den Lesesaal. Mein Benutzerausweis hat die Nummer ${card}.`,
  checks: ({ given, key }) => [
    commit('archive-order', {
      shelfMark: text(key.shelfMark),
      card: text(given.card),
      day: date(key.day, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Kreisarchiv', {
      text: 'Gemeindebestände',
      visible: { role: 'button', name: 'Bestellen' },
    });
    await step.follow(given.town, { visible: { role: 'link', name: given.title } });
    await step.follow(given.title, { text: 'Bestellsignatur' });
    await step.fill('Signatur', await read.match(/Bestellsignatur: (\S+)/));
    await step.fill('Benutzerausweis Nr.', given.card);
    await step.fill('Tag der Einsicht', given.day);
    await step.click('Bestellen', { text: 'Ihre Bestellung ist eingegangen' });
  },
});
