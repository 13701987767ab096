import { commit, defineTask, text } from 'pruefstand';
import { roundup } from '../../../roundup/site.ts';

export default defineTask({
  site: roundup,
  data: ({ random }) => ({ given: `release-${random.digits(6)}` }),
  goal: (keyword) => `Add the keyword "${keyword}" to the tracker.`,
  checks: ({ given }) => [commit('keyword', { name: text(given) })],
  async plan({ given, step }) {
    await step.follow(
      { role: 'link', name: 'Create New', near: 'Keywords' },
      { title: 'Keyword editing' },
    );
    await step.fill({ role: 'textbox', within: { role: 'row', name: 'Keyword' } }, given);
    await step.click('Submit New Entry', { text: given });
  },
});
