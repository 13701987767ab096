import { defineTask, finalState, text } from 'pruefstand';
import { CONFIRM, TEXT_FIELD, tiddlywiki } from '../../../tiddlywiki/site.ts';

export default defineTask({
  site: tiddlywiki,
  data: ({ random }) => ({
    given: {
      title: `Call ${random.person().name}`,
      note: `It concerns order ${random.digits(6)}.`,
    },
  }),
  goal: ({ title, note }) => `Write a new tiddler "${title}" with this text: ${note}`,
  checks: ({ given }) => [
    finalState('tiddler', { title: text(given.title), text: text(given.note) }, given.title),
  ],
  async plan({ given, step }) {
    await step.click('new tiddler', { visible: { role: 'textbox', name: TEXT_FIELD } });
    await step.fill(
      { role: 'textbox', near: /^Draft of/, within: { role: 'region', name: 'Editor' } },
      given.title,
    );
    await step.fill(TEXT_FIELD, given.note);
    await step.click(CONFIRM, { visible: { role: 'heading', name: given.title } });
  },
});
