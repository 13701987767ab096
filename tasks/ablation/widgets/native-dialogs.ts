import { travel } from '../../../fixtures-server/sites/travel/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: travel,
  data({ random, state }) {
    const { tour, reference } = random.pick(state.bookings);
    const cause = random.pick(['Jury service', 'Hospital appointment', 'Exam moved']);
    return {
      given: { tour, reason: `${cause}, see letter ${random.code(6)}` },
      key: { reference },
    };
  },
  goal: ({ tour, reason }) => `
    Cancel my booking for the tour "${tour}". Give exactly this reason: "${reason}"`,
  checks: ({ given, key }) => [
    commit('cancellation', { reference: text(key.reference), reason: text(given.reason) }),
  ],
  async plan({ given, step }) {
    await step.follow('My trips', { text: 'Where you are going next' });
    await step.follow(given.tour, { text: 'Cancel booking' });
    await step({
      action: 'click',
      target: { role: 'button', name: 'Cancel booking' },
      dialog: [{ accept: true }, { accept: true, text: given.reason }],
      expect: { text: 'This booking has been cancelled' },
    });
  },
});
