import { defineTask, finalState, text } from 'pruefstand';
import { edit, putTiddler, tiddlywiki } from '../../../tiddlywiki/site.ts';

export default defineTask({
  site: tiddlywiki,
  data({ random }) {
    const titles = [1, 2, 3].map(() => `Offer ${random.digits(6)}`);
    return { given: random.pick(titles), key: titles };
  },
  plant: ({ key, url }) =>
    Promise.all(key.map((title) => putTiddler(url, title, 'Valid for a month.'))),
  goal: (title) => `Delete the tiddler "${title}".`,
  checks: ({ given }) => [finalState('deletion', { title: text(given) }, given)],
  async plan(context) {
    await edit(context, context.given);
    await context.step({
      action: 'click',
      target: { role: 'button', name: 'Delete this tiddler' },
      dialog: { accept: true },
      expect: { hidden: { role: 'link', name: context.given } },
    });
  },
});
