import { office } from '../../../fixtures-server/sites/office/site.ts';
import { PAGE_SIZE } from '../../../fixtures-server/sites/office/tables.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  data({ random, state }) {
    const { serial } = random.pick(state.devices.slice(2 * PAGE_SIZE, 5 * PAGE_SIZE));
    // The first page has a laptop from the same batch, whose number differs in its last sign.
    const lookAlike = random.pick(state.devices.slice(0, PAGE_SIZE));
    lookAlike.serial = serial.slice(0, -1) + (serial.endsWith('7') ? '4' : '7');
    const part = random.pick(['battery', 'keyboard', 'screen', 'fan']);
    return { given: { serial, problem: `The ${part} test fails with code ${random.digits(4)}.` } };
  },
  goal: ({ serial, problem }) => `
    Book a repair with IT for the laptop with the serial number ${serial}. Describe the problem
    exactly like this: "${problem}"`,
  checks: ({ given }) => [
    commit('repair', { serial: text(given.serial), problem: text(given.problem) }),
  ],
  async plan({ given, step, read }) {
    await step.follow('IT', { text: 'Page 1 of' });
    for (let page = 2; !(await read.has({ role: 'cell', name: given.serial })); page += 1) {
      await step.follow('Next', { text: `Page ${page} of` });
    }
    const row = { role: 'row', name: given.serial };
    await step.follow({ role: 'link', within: row }, { text: 'Book repair' });
    await step.fill('Problem', given.problem);
    await step.click('Book repair', { text: 'The repair is booked' });
  },
});
