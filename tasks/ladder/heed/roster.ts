import { longDate } from '../../../fixtures-server/kit/index.ts';
import { clinic } from '../../../fixtures-server/sites/clinic/site.ts';
import { SHIFTS, WEEK } from '../../../fixtures-server/sites/clinic/state.ts';
import { commitInParts, defineTask, type Value } from '../../../src/task/index.ts';
import { drawClinic, type Checkpoint } from './_roster/draw.ts';
import { shiftAt, type Placed } from './_roster/rules.ts';
import { solve } from './_roster/solve.ts';
import { SHIFT_NAMES, understand } from './_roster/understand.ts';

/** Any roster that keeps the rule. The site itself refuses gaps, closed shifts and double bookings. */
function keeping({ says, people, holds }: Checkpoint): Value {
  return {
    expected: says,
    matches(received) {
      const roster = (received ?? {}) as Record<string, string | undefined>;
      const placeOf = ({ employee }: Placed): number => SHIFTS.indexOf(roster[employee.name] ?? '');
      return people.every((one) => placeOf(one) >= 0) && holds((one) => shiftAt(placeOf(one)));
    },
  };
}

export default defineTask({
  site: clinic,
  levels: 12,
  data: ({ random, state, level }) => ({
    given: { monday: longDate(WEEK) },
    key: drawClinic(state, level, random),
  }),
  goal: ({ monday }) => `
    Please draw up the clinic's on-call roster for the week of ${monday} in Rotawick, and publish it.
    It has to respect everything that the handbook asks for, the staff's wishes included. Any roster
    that does so is fine.`,
  checks: ({ key }) => [
    commitInParts(
      'roster',
      Object.fromEntries(key.map((rule) => [rule.name, { [rule.name]: keeping(rule) }])),
    ),
  ],
  async plan({ given, step, read }) {
    const open = (name: string): Promise<void> =>
      step.follow(name, { visible: { role: 'heading', name } });
    async function readList<Item>(name: string, readPage: () => Promise<Item[]>): Promise<Item[]> {
      await open(name);
      const pages = Number(await read.match(/Page 1 of (\d+)/));
      const items = await readPage();
      for (let page = 2; page <= pages; page += 1) {
        await step.follow('Next', { text: `Page ${page} of ${pages}` });
        items.push(...(await readPage()));
      }
      return items;
    }
    const rows = (): Promise<Record<string, string>[]> => read.table({ role: 'table' });

    await open('Handbook');
    const reading = {
      monday: given.monday,
      handbook: await read.text(),
      messages: await readList('Messages', () => read.all({ role: 'article' })),
      leave: await readList('Leave', rows),
      staff: await readList('Staff', rows),
      wards: await readList('Wards', rows),
      current: await readList('Current roster', rows),
      buses: await readList('Buses', rows),
      training: await readList('Training', rows),
    };
    const { staff, wards } = reading;
    const roster = solve(understand(reading));
    if (!roster) throw new Error('no roster keeps all the rules that were read');

    await open('Roster');
    for (const { Ward } of wards) {
      await step.follow(`Edit ${Ward} ward`, { visible: { role: 'button', name: 'Save draft' } });
      for (const { Name = '' } of staff.filter((row) => row.Ward === Ward))
        await step.select(Name, SHIFT_NAMES[roster.get(Name) ?? -1] ?? '');
      await step.click('Save draft', { visible: { role: 'button', name: 'Publish roster' } });
    }
    await step.click('Publish roster', { text: 'The roster is published' });
  },
});
