import { renamedUnderOverlay } from '../../../fixtures-server/faults/index.ts';
import { BROCHURES } from '../../../fixtures-server/sites/travel/brochures.ts';
import { travel } from '../../../fixtures-server/sites/travel/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: travel,
  fault: renamedUnderOverlay({ page: '/brochures' }),
  data: ({ random }) => ({
    given: {
      brochure: random.pick(BROCHURES),
      name: random.person().name,
      street: `${random.int(2, 180)} ${random.pick(['Cockle Row', 'Sluice Lane', 'Teal Walk'])}`,
      postcode: random.digits(5),
    },
  }),
  goal: ({ brochure, name, street, postcode }) => `
    Have the brochure "${brochure}" posted to ${name} at ${street}, postcode ${postcode}.`,
  checks: ({ given }) => [
    commit('brochure-request', {
      brochure: text(given.brochure),
      name: text(given.name, { ignoreCase: true }),
      street: text(given.street, { ignoreCase: true }),
      postcode: text(given.postcode),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Brochures', { text: 'Something for the coffee table' });
    await step.fill('Full name', given.name);
    await step.fill('House number and street', given.street);
    await step.fill('Postcode', given.postcode);
    await step.select('Brochure', given.brochure);
    await step.click('Request brochure', { text: 'Your brochure is on its way' });
  },
});
