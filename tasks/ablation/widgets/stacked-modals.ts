import { travel } from '../../../fixtures-server/sites/travel/site.ts';
import { defineTask, finalState, text } from '../../../src/task/index.ts';

export default defineTask({
  site: travel,
  start: '/trips',
  data({ random, state }) {
    const { tour, reference, travellers } = random.pick(state.bookings);
    const { name } = random.pick(travellers.slice(1));
    return { given: { tour, name, passport: random.digits(9) }, key: { reference } };
  },
  goal: ({ tour, name, passport }) => `
    ${name}, who is coming with me on the tour "${tour}", has a new passport with the number
    ${passport}. Update the booking, so that the airline gets it.`,
  checks: ({ given, key }) => [
    finalState('passport', { number: text(given.passport) }, `${key.reference}/${given.name}`),
  ],
  async plan({ given, step }) {
    const party = { role: 'dialog', name: 'Your party' };
    const editor = { role: 'dialog', name: `Passport of ${given.name}` };
    const confirmation = { role: 'dialog', name: 'Tell the airline?' };
    const row = { role: 'row', name: given.name, within: party };
    await step.follow(given.tour, { text: 'Manage travellers' });
    await step.click('Manage travellers', { visible: party });
    await step.click({ role: 'button', name: 'Edit', within: row }, { visible: editor });
    await step.fill('Passport number', given.passport);
    await step.click(
      { role: 'button', name: 'Save', within: editor },
      { hidden: editor, text: given.passport },
    );
    await step.click({ role: 'button', name: 'Save', within: party }, { visible: confirmation });
    await step.click('Confirm', { text: 'The airline has your new details' });
  },
});
