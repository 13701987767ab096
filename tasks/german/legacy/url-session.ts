import { germanPerson } from '../../../fixtures-server/kit/german.ts';
import { district } from '../../../fixtures-server/sites/district/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: district,
  data({ random, state }) {
    const wishes = random
      .sample(['BK', 'DM', 'EL', 'FR', 'GT', 'JW', 'MX', 'PU', 'TB'], 4)
      .map((letters) => `${letters} ${random.digits(3)}`);
    const taken = random.int(1, 2);
    state.takenPlates.push(...wishes.slice(0, taken));
    const plates = wishes.map((wish) => `OHL-${wish}`);
    return {
      given: { name: germanPerson(random).name, pin: random.digits(6), plates },
      key: { plate: plates[taken] as string },
    };
  },
  goal: ({ name, pin, plates }) => `
    Reservieren Sie für ${name} ein Wunschkennzeichen mit der Abhol-PIN ${pin}, und zwar das erste
    aus dieser Liste, das noch frei ist: ${plates.join(', ')}.`,
  checks: ({ given, key }) => [
    commit('plate', { plate: text(key.plate), name: text(given.name), pin: text(given.pin) }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Wunschkennzeichen', { text: 'Schritt 1' });
    await step.fill('Vor- und Nachname', given.name);
    await step.fill('Abhol-PIN', given.pin);
    await step.click('Weiter', { text: 'Schritt 2' });
    for (const plate of given.plates) {
      const [, letters = '', numerals = ''] = plate.split(/[- ]/);
      await step.fill('Buchstaben', letters);
      await step.fill('Ziffern', numerals);
      await step.click('Prüfen', { text: 'Schritt 3' });
      if (await read.has({ role: 'button', name: 'Reservieren' })) break;
      await step.click('Andere Kombination', { text: 'Schritt 2' });
    }
    await step.click('Reservieren', { text: 'für 90 Tage reserviert' });
  },
});
