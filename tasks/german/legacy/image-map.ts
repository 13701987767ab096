import { germanPhone } from '../../../fixtures-server/kit/german.ts';
import { district } from '../../../fixtures-server/sites/district/site.ts';
import { commit, defineTask, phone, text } from '../../../src/task/index.ts';
import { RECEIVED } from '../_district.ts';

export default defineTask({
  site: district,
  data: ({ random, state }) => ({
    given: {
      town: random.pick(state.mapTowns.slice(1)),
      damage: random.pick(['Schlagloch', 'Leitpfosten', 'Verkehrsschild']),
      section: random.digits(7),
      phone: germanPhone(random),
    },
  }),
  goal: (given) => `
    Melden Sie dem Landkreis einen Straßenschaden der Art „${given.damage}“ in der Gemeinde
    ${given.town}, Abschnitt ${given.section}. Für Rückfragen bin ich unter ${given.phone} erreichbar.`,
  checks: ({ given }) => [
    commit('road-damage', {
      town: text(given.town),
      damage: text(given.damage),
      section: text(given.section),
      phone: phone(given.phone),
    }),
  ],
  async plan({ given, step, read }) {
    const onMap = { visible: { role: 'img', name: 'Kreiskarte' } };
    await step.follow('Straßenschäden', onMap);
    // Only the picture names the towns, and an area has no box to click: try each by keyboard.
    for (let area = 0; ; area += 1) {
      await step({
        action: 'press',
        key: 'Tab',
        target: { role: 'link', name: 'Sprechzeiten' },
        expect: onMap,
      });
      for (let passed = 0; passed < area; passed += 1) {
        await step({ action: 'press', key: 'Tab', expect: onMap });
      }
      await step({ action: 'press', key: 'Enter', expect: { text: 'Was ist beschädigt' } });
      if (await read.has({ role: 'heading', name: `Gemeinde ${given.town}` })) break;
      await step.follow('Zur Karte', onMap);
    }
    await step.click(given.damage, { text: 'Abschnittsnummer' });
    await step.fill('Abschnittsnummer', given.section);
    await step.fill('Telefon für Rückfragen', given.phone);
    await step.click('Melden', RECEIVED);
  },
});
