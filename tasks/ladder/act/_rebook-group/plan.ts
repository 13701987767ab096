import type { Plan } from '../../../../src/task/index.ts';
import { solve } from './solve.ts';
import type { Pages } from './understand.ts';

/** Each page's tables. The first page comes last, since the trial opens on it. */
const TABLES = {
  Crew: ['Crew list'],
  Schedule: ['Unit move'],
  Messages: ['Newest first'],
  Flights: ['Timetable'],
  Bulletins: ['In force until further notice'],
  Airports: ['Time zones', 'Minimum connection, in minutes', 'Drives'],
  Airlines: ['Airlines', 'Fleet'],
  Permits: ['Who needs a transit permit, by passport', 'Permits held'],
  Bookings: ['Seats held'],
};

/** Reads everything and plans every move before it makes the first. */
export async function placeEveryone({ step, read }: Plan<unknown>): Promise<void> {
  const open = (name: string): Promise<void> =>
    step.follow(name, { visible: { role: 'heading', name } });
  const pages: Pages = { tables: {}, airports: '' };
  for (const [title, captions] of Object.entries(TABLES)) {
    await open(title);
    if (title === 'Airports') pages.airports = await read.text();
    for (let page = 1; ; page += 1) {
      for (const name of captions)
        (pages.tables[name] ??= []).push(...(await read.table({ role: 'table', name })));
      if (!(await read.has({ role: 'link', name: 'Next' }))) break;
      await step.follow('Next', { text: `Page ${page + 1} of` });
    }
  }

  const moves = solve(pages);
  if (!moves) throw new Error('no placement meets all the needs that were read');
  let shown = '';
  for (const [at, move] of moves.entries()) {
    const form = 'flights' in move ? 'Rebook' : 'Exchange';
    if (form !== shown) await open(form);
    shown = form;
    const made = { text: `Change ${at + 1} is made` };
    await step.select('Traveller', move.name);
    if ('flights' in move) {
      await step.fill('First flight', move.flights[0] ?? '');
      await step.fill('Second flight', move.flights[1] ?? '');
      await step.click('Rebook for good', made);
    } else {
      await step.select('Trades with', move.tradesWith);
      await step.click('Exchange bookings', made);
    }
  }
}
