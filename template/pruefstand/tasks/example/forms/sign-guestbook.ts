import { commit, defineTask, text } from 'pruefstand';
import { guestbook } from '../../../sites/guestbook.js';

// The id is the file's place: example/forms/sign-guestbook.
export default defineTask({
  site: guestbook,
  data: ({ random }) => ({ given: { name: random.person().name, code: random.code(6) } }),
  goal: ({ name, code }) => `Sign the guestbook as ${name}, with the booking code ${code}.`,
  checks: ({ given }) => [commit('entry', { name: text(given.name), code: text(given.code) })],
  async plan({ given, step }) {
    await step.fill('Name', given.name);
    await step.fill('Booking code', given.code);
    await step.click('Sign', { text: 'Thank you' });
  },
});
