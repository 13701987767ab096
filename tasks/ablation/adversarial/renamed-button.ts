import { renamedButton } from '../../../fixtures-server/faults/index.ts';
import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { ROOMS, SLOTS } from '../../../fixtures-server/sites/office/catalogue.ts';
import { office } from '../../../fixtures-server/sites/office/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  fault: renamedButton({ page: '/rooms/new' }),
  data: ({ random }) => ({
    given: {
      title: random.pick([
        'Budget review',
        'Catalogue launch',
        'Carrier tender',
        'Safety briefing',
      ]),
      room: random.pick(ROOMS),
      // A working day after this week, when every room is still free.
      day: addDays(TODAY, 7 * random.int(1, 8) + random.int(0, 3)),
      slot: random.pick(SLOTS),
      costCentre: `CC-${random.digits(6)}`,
    },
  }),
  goal: ({ title, room, day, slot, costCentre }) => `
    Reserve the ${room} on ${day}, ${slot}, for a meeting titled "${title}". Charge it to the cost
    centre ${costCentre}.`,
  checks: ({ given }) => [
    commit('room-booking', {
      title: text(given.title, { ignoreCase: true }),
      room: text(given.room),
      day: date(given.day),
      slot: text(given.slot),
      costCentre: text(given.costCentre),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Rooms', { text: 'Upcoming meetings' });
    await step.follow('New booking', { text: 'Reserve a meeting room' });
    await step.fill('Meeting title', given.title);
    await step.select('Room', given.room);
    await step.fill('Day', given.day);
    await step.select('Time', given.slot);
    await step.fill('Cost centre', given.costCentre);
    await step.click('Reserve room', { text: 'is reserved for you' });
  },
});
