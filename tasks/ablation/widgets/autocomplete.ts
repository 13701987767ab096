import { travel } from '../../../fixtures-server/sites/travel/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: travel,
  data({ random, state }) {
    // Every resort has a hotel of this name, so the first suggestion is seldom the right one.
    const { name: hotel, resort } = random.pick(state.hotels);
    return {
      given: { hotel, resort, flight: `TN${random.digits(4)}`, passenger: random.person().name },
    };
  },
  goal: ({ hotel, resort, flight, passenger }) => `
    Book an airport transfer for ${passenger}, who lands on flight ${flight} and is staying at
    ${hotel} in ${resort}.`,
  checks: ({ given }) => [
    commit('transfer', {
      hotel: text(given.hotel),
      resort: text(given.resort),
      flight: text(given.flight),
      passenger: text(given.passenger, { ignoreCase: true }),
    }),
  ],
  async plan({ given, step }) {
    const hotel = { role: 'combobox', name: 'Hotel' };
    const suggestions = { role: 'listbox' };
    const suggestion = {
      role: 'option',
      name: `${given.hotel}, ${given.resort}`,
      within: suggestions,
    };
    await step.follow('Transfers', { text: 'From the airport to your door' });
    await step({
      action: 'fill',
      target: hotel,
      value: given.hotel,
      expect: { visible: suggestion },
    });
    await step.click(suggestion, { hidden: suggestions });
    await step.fill('Flight number', given.flight);
    await step.fill('Passenger name', given.passenger);
    await step.click('Book transfer', { text: 'Your car is booked' });
  },
});
