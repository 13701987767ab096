import { commit, defineTask, text } from 'pruefstand';
import { sql } from '../../../common.ts';
import { roundup } from '../../../roundup/site.ts';

export default defineTask({
  site: roundup,
  data({ random }) {
    const titles = random.shuffle(['Lift is stuck', 'Door will not lock', 'Heating is off']);
    const at = random.int(0, 2);
    const note = `The repair is booked as job ${random.digits(6)}.`;
    return { given: { title: titles[at] ?? '', note }, key: { titles, id: String(at + 1) } };
  },
  plant: ({ key, folder }) =>
    sql(
      `${folder}/db/db`,
      `insert into _issue (id, _title, _priority, _status, _creator, _actor, _creation, _activity, __retired__)
      select column1, column2, 3, 1, 1, 1, '20260301090000.000', '20260301090000.000', 0
      from (values (1, ?), (2, ?), (3, ?))`,
      ...key.titles,
    ),
  goal: ({ title, note }) => `Add this note to the issue "${title}": ${note}`,
  checks: ({ given, key }) => [
    commit('note', { id: text(key.id), title: text(given.title), '@note': text(given.note) }),
  ],
  async plan({ given, step }) {
    await step.follow(given.title, { text: 'Change Note' });
    await step.fill({ role: 'textbox', within: { role: 'row', name: 'Change Note' } }, given.note);
    await step.click('Submit Changes', { text: 'edited ok' });
  },
});
