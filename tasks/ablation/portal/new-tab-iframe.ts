import { SEATING } from '../../../fixtures-server/sites/travel/airline.ts';
import { travel } from '../../../fixtures-server/sites/travel/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: travel,
  data({ random, state }) {
    const { tour, airlineCode } = random.pick(state.bookings);
    const { familyName, email } = state.customer;
    return {
      given: { tour, familyName, email, seating: random.pick(SEATING) },
      key: { airlineCode },
    };
  },
  goal: ({ tour, familyName, email, seating }) => `
    Check my party in for the flight of the tour "${tour}", which I have booked. My family name is
    ${familyName}. Choose the seats "${seating}" and have the boarding passes sent to ${email}.`,
  checks: ({ given, key }) => [
    commit('check-in', {
      code: text(key.airlineCode),
      seating: text(given.seating),
      email: text(given.email),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('My trips', { text: 'Where you are going next' });
    await step.follow(given.tour, { text: 'Check in online' });
    const code = await read.match(/Airline booking code (\w+)/);
    await step.follow('Check in online', { tabs: 2 });
    await step({
      action: 'switchTab',
      expect: { visible: { role: 'button', name: 'Check in everyone' } },
    });
    await step.fill('Booking code', code);
    await step.fill('Family name', given.familyName);
    await step.select('Seats', given.seating);
    await step.fill('Send boarding passes to', given.email);
    await step.click('Check in everyone', { text: 'You are checked in' });
  },
});
