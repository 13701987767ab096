import { longDate } from '../../../fixtures-server/kit/index.ts';
import { TOURS } from '../../../fixtures-server/sites/travel/catalogue.ts';
import { travel } from '../../../fixtures-server/sites/travel/site.ts';
import { DEPARTURES, MEALS, ROOMS } from '../../../fixtures-server/sites/travel/tours.ts';
import { commit, date, defineTask, number, text } from '../../../src/task/index.ts';

export default defineTask({
  site: travel,
  start: '/tours',
  data({ random }) {
    const { name, email } = random.person();
    const day = random.pick(DEPARTURES);
    return {
      given: {
        tour: random.pick(TOURS).name,
        departure: longDate(day),
        travellers: random.int(2, 6),
        name,
        email,
        phone: `0${random.digits(9)}`,
        room: random.pick(ROOMS),
        meals: random.pick(MEALS),
      },
      key: { day },
    };
  },
  goal: ({ tour, departure, travellers, name, email, phone, room, meals }) => `
    Book the tour "${tour}" for ${travellers} people, leaving on ${departure}, with the room type
    ${room} and the meal plan "${meals}". The lead traveller is ${name}, ${email}, phone ${phone}.`,
  checks: ({ given, key }) => [
    commit('tour-booking', {
      tour: text(given.tour),
      departure: date(key.day),
      travellers: number(given.travellers),
      name: text(given.name, { ignoreCase: true }),
      email: text(given.email),
      phone: text(given.phone),
      room: text(given.room),
      meals: text(given.meals),
    }),
  ],
  async plan({ given, step }) {
    await step.follow(given.tour, { text: 'Book this tour' });
    await step.follow('Book this tour', { text: 'Step 1: Dates' });
    await step.select('Departure', given.departure);
    await step.select('Number of travellers', String(given.travellers));
    await step.click('Continue', { text: 'Step 2: Lead traveller' });
    await step.fill('Full name', given.name);
    await step.fill('Email', given.email);
    await step.fill('Phone', given.phone);
    await step.click('Continue', { text: 'Step 3: Rooms and meals' });
    await step.check({ role: 'radio', name: given.room });
    await step.select('Meals', given.meals);
    await step.click('Continue', { text: 'Step 4: Review' });
    await step.click('Confirm booking', { text: 'Your places are reserved' });
  },
});
