import { defineTask, finalState, text } from 'pruefstand';
import { CONFIRM, edit, putTiddler, TEXT_FIELD, tiddlywiki } from '../../../tiddlywiki/site.ts';

export default defineTask({
  site: tiddlywiki,
  data: ({ random }) => ({ given: { room: random.digits(3) }, key: random.digits(6) }),
  plant: ({ key, url }) => putTiddler(url, 'Workshop', `Booking ${key} is in room A.`),
  goal: ({ room }) =>
    `In the tiddler "Workshop", replace room A with room ${room}, and leave the rest.`,
  checks: ({ given, key }) => [
    finalState(
      'tiddler',
      { title: text('Workshop'), text: text(`Booking ${key} is in room ${given.room}.`) },
      'Workshop',
    ),
  ],
  async plan(context) {
    const { given, step, read } = context;
    await edit(context, 'Workshop');
    const old = await read.value({ role: 'textbox', name: TEXT_FIELD });
    await step.fill(TEXT_FIELD, old.replace('room A', `room ${given.room}`));
    await step.click(CONFIRM, { visible: { role: 'heading', name: 'Workshop' } });
  },
});
