import type { Condition, Puzzle } from './solve.ts';

type Row = Record<string, string>;

/** What the site shows: the text of each message, newest first, and the rows of three lists. */
export interface Reading {
  monday: string;
  messages: string[];
  leave: Row[];
  staff: Row[];
  wards: Row[];
}

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const TIMES = ['morning', 'afternoon', 'evening'];
export const SHIFT_NAMES = DAYS.flatMap((name) => TIMES.map((part) => `${name} ${part}`));

const day = (shift: number): number => Math.floor(shift / 3);
const time = (shift: number): number => shift % 3;

/** The places in `words` of those that the text mentions, in the text's order. */
function mentioned(text: string, words: string[]): number[] {
  const found = [...words.entries()].filter(([, word]) => text.includes(word));
  return found
    .sort(([, one], [, other]) => text.indexOf(one) - text.indexOf(other))
    .map(([at]) => at);
}

/** The author's shift comes first, and then those of the colleagues as they are named. */
function meaningOf(text: string): Condition['holds'] | undefined {
  const days = mentioned(text, DAYS);
  const [part] = mentioned(text, TIMES);
  const meanings: [RegExp, Condition['holds']][] = [
    [/only shift I can do/, (me) => day(me) === days[0] && time(me) === part],
    [/can only come in|out for me except/, (me) => days.includes(day(me))],
    [/straight after/, (me, other) => day(me) === day(other) && me === other + 1],
    [/same day/, (me, other) => day(me) === day(other)],
    [/day after theirs|day before I do/, (me, other) => day(me) - day(other) === 1],
    [/exactly two days/, (me, other) => day(other) - day(me) === 2],
    [/three whole days between/, (me, other) => Math.abs(day(me) - day(other)) > 3],
    [/depend on a lift/, (me, one, other) => day(me) === day(one) || day(me) === day(other)],
    [/on a later day than/, (me, one, other) => day(one) < day(me) && day(me) < day(other)],
    [/otherwise I need/, (me, other) => day(me) === days[time(other) === part ? 0 : 1]],
  ];
  return meanings.find(([pattern]) => pattern.test(text))?.[1];
}

function wishes({ messages, staff }: Reading): Condition[] {
  const names = staff.map(({ Name = '' }) => Name);
  const written = new Map<string | undefined, Condition>();
  const withdrawn = new Set<string | undefined>();
  for (const text of messages.toReversed()) {
    const earlier = / message (\d+)/.exec(text)?.[1];
    if (/disregard the wish|I withdraw|This replaces/.test(text)) withdrawn.add(earlier);
    if (text.includes('applies after all')) withdrawn.delete(earlier);
    const holds = !text.includes('for the week of') && meaningOf(text);
    const people = mentioned(text, names).map((at) => names[at] ?? '');
    if (holds) written.set(/Message (\d+)/.exec(text)?.[1], { people, holds });
  }
  return [...written].filter(([number]) => !withdrawn.has(number)).map(([, wish]) => wish);
}

function records({ monday, leave, staff, wards }: Reading): Condition[] {
  const dayOf = (date = ''): number =>
    (Date.parse(`${date} UTC`) - Date.parse(`${monday} UTC`)) / 86_400_000;
  const found: Condition[] = [];
  for (const { Name = '', Status, ...dates } of leave) {
    const [first, last] = [dayOf(dates['First day']), dayOf(dates['Last day'])];
    if (Status === 'Approved' && first <= 6 && last >= 0)
      found.push({ people: [Name], holds: (me) => day(me) < first || day(me) > last });
  }
  for (const { Name = '', Contract = '', Mentor = '', Training = '', Ward } of staff) {
    const [part] = mentioned(Contract, TIMES);
    if (part !== undefined) found.push({ people: [Name], holds: (me) => time(me) === part });
    const [mentor = '', until] = Mentor.split(', until ');
    if (until && dayOf(until) >= 0)
      found.push({ people: [Name, mentor], holds: (me, other) => day(me) === day(other) });
    // Wards with such notes fill every open shift, so it is enough to keep the untrained off it.
    const notes = wards.find((ward) => ward.Ward === Ward)?.Notes ?? '';
    for (const [, shift, needed = ''] of notes.matchAll(
      /(\w+ \w+) needs someone trained in (.+?)\./g,
    ))
      if (!Training.includes(needed))
        found.push({ people: [Name], holds: (me) => SHIFT_NAMES[me] !== shift });
  }
  return found;
}

/** Turns what the site shows into conditions, as the handbook says. */
export function understand(reading: Reading): Puzzle {
  return {
    wards: reading.wards.map((ward) => ({
      people: reading.staff.filter(({ Ward }) => Ward === ward.Ward).map(({ Name = '' }) => Name),
      open: mentioned(ward['Open shifts'] ?? '', SHIFT_NAMES),
    })),
    conditions: [...wishes(reading), ...records(reading)],
  };
}
