import { commit, defineTask, file, text } from 'pruefstand';
import { roundup } from '../../../roundup/site.ts';

/** In the order of their ids, which is what the form sends. */
const PRIORITIES = ['critical', 'urgent', 'bug', 'feature', 'wish'];

export default defineTask({
  site: roundup,
  data({ random }) {
    const log = `Paper jam at sheet ${random.digits(6)}`;
    return {
      given: { title: `Printer ${random.code(6)} jams`, priority: random.pick(PRIORITIES) },
      key: log,
      files: { 'printer.log': log },
    };
  },
  goal: ({ title, priority }) =>
    `File the issue "${title}" with the priority "${priority}", and attach printer.log.`,
  checks: ({ given, key }) => [
    commit('issue', {
      title: text(given.title),
      priority: text(String(PRIORITIES.indexOf(given.priority) + 1)),
      '@file': file(key),
    }),
  ],
  async plan({ given, step, file }) {
    await step.follow(
      { role: 'link', name: 'Create New', near: 'Show Unassigned' },
      { title: 'New Issue' },
    );
    await step.fill({ role: 'textbox', within: { role: 'row', name: 'Title' } }, given.title);
    await step.select({ role: 'combobox', near: 'Priority' }, given.priority);
    await step({
      action: 'upload',
      target: { role: 'button', name: 'Choose File' },
      files: [file('printer.log')],
      expect: { value: /printer\.log/ },
    });
    await step.click('Submit New Entry', { text: 'issue 1 created' });
  },
});
