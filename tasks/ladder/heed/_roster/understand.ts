import { colleaguesOf, dayOf, namedIn, standing, type Colleague, type Reading } from './facts.ts';
import type { Condition, Puzzle, Tally } from './solve.ts';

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
    [/need countersigning/, (me, one, other) => day(me) === day(one) || day(me) === day(other)],
    [/on a later day than/, (me, one, other) => day(one) < day(me) && day(me) < day(other)],
    [/otherwise I need/, (me, other) => day(me) === days[time(other) === part ? 0 : 1]],
  ];
  return meanings.find(([pattern]) => pattern.test(text))?.[1];
}

function tallyOf(text: string): Tally {
  const [, ...named] = /I need the (\w+); if none is, I need the (\w+)/.exec(text) ?? [];
  const [ifSo, ifNot] = named.map((name) => TIMES.indexOf(name));
  if (ifSo !== undefined)
    return {
      counts: (me, other) => day(other) === day(me),
      allows: (me, count) => time(me) === (count > 0 ? ifSo : ifNot),
    };
  const wanted = Number(/exactly (\d)/.exec(text)?.[1] ?? 0);
  const allows: Tally['allows'] = (_me, count) => count === wanted;
  if (text.includes('earlier day')) return { allows, counts: (me, other) => day(other) < day(me) };
  if (text.includes('same time of day'))
    return { allows, counts: (me, other) => time(other) === time(me) };
  if (text.includes('follows mine'))
    return { allows, counts: (me, other) => day(other) - day(me) === 1 };
  const reach = text.includes('the day before or') ? 1 : 0;
  return { allows, counts: (me, other) => Math.abs(day(other) - day(me)) <= reach };
}

function groupWish(text: string, colleagues: Colleague[]): Condition | undefined {
  const [me] = namedIn(text, colleagues);
  const [, ward, trait] = /my colleagues on (\w+) ward who (.+?),/.exec(text) ?? [];
  if (!me || !trait) return undefined;
  const [when = 0] = mentioned(trait, DAYS);
  const course = /certificate in (\w+)/.exec(trait)?.[1];
  const fits = (one: Colleague): boolean => {
    if (course) return one.isCertified(course, when);
    if (trait.includes('no car')) return !one.hasCar(when);
    if (trait.includes('live in')) return trait.includes(one.home) || one.home === me.home;
    if (trait.includes('work as')) return trait.endsWith(one.role);
    return mentioned(trait, TIMES)[0] === mentioned(one.currentShift, TIMES)[0];
  };
  const members = colleagues.filter((one) => one !== me && one.ward === ward && fits(one));
  const tally = tallyOf(text);
  return {
    people: [me, ...members].map(({ name }) => name),
    holds: (mine = 0, ...theirs) =>
      tally.allows(mine, theirs.filter((other) => tally.counts(mine, other)).length),
    tally,
  };
}

function wish(message: string, colleagues: Colleague[]): Condition | undefined {
  const text = message.replace(
    /the colleague who does (\w+ \w+) on (\w+) ward/,
    (_all, shift, ward) =>
      colleagues.find((one) => one.ward === ward && one.currentShift === shift)?.name ?? '',
  );
  const holds = meaningOf(text);
  return holds && { people: namedIn(text, colleagues).map(({ name }) => name), holds };
}

function records(reading: Reading): Condition[] {
  const found: Condition[] = [];
  for (const { Name = '', Status, ...dates } of reading.leave) {
    const [first, last] = [dayOf(reading, dates['First day']), dayOf(reading, dates['Last day'])];
    if (Status === 'Approved' && first <= 6 && last >= 0)
      found.push({ people: [Name], holds: (me) => day(me) < first || day(me) > last });
  }
  for (const { Name = '', Contract = '', Mentor = '' } of reading.staff) {
    const [part] = mentioned(Contract, TIMES);
    if (part !== undefined) found.push({ people: [Name], holds: (me) => time(me) === part });
    const [mentor = '', until] = Mentor.split(', until ');
    if (until && dayOf(reading, until) >= 0)
      found.push({ people: [Name, mentor], holds: (me, other) => day(me) === day(other) });
  }
  return found;
}

/** What the handbook's general sections ask of one person. */
function policies(reading: Reading, me: Colleague, colleagues: Colleague[]): Condition[] {
  const { handbook } = reading;
  const limits: ((shift: number) => boolean)[] = [];
  if (handbook.includes('two weeks running')) {
    const current = SHIFT_NAMES.indexOf(me.currentShift);
    limits.push((shift) => time(shift) !== time(current) && (day(shift) < 5 || day(current) < 5));
  }
  if (handbook.includes('The first bus')) {
    const line = reading.buses.find(({ Village }) => Village === me.home) ?? {};
    limits.push((shift) => {
      const service = line[DAYS[day(shift)] ?? ''] ?? line['Monday to Friday'];
      const [firstIn = '24:00', lastOut = ''] = service?.match(/\d\d:\d\d/g) ?? [];
      const hours = new RegExp(`${TIMES[time(shift)]} \\((\\S+) to (\\S+)\\)`).exec(handbook);
      const [, starts = '', ends = ''] = hours ?? [];
      return me.hasCar(day(shift)) || (firstIn < starts && lastOut > ends);
    });
  }
  const notes = reading.wards.find(({ Ward }) => Ward === me.ward)?.Notes ?? '';
  const [, part, course] = /any (\w+) shift needs a certificate in (\w+)/.exec(notes) ?? [];
  if (course)
    limits.push((shift) => TIMES[time(shift)] !== part || me.isCertified(course, day(shift)));
  const neighbours = handbook.includes('closed road')
    ? colleagues.filter(
        ({ name, ward, home }) => name > me.name && ward === me.ward && home === me.home,
      )
    : [];
  return [
    ...limits.map((holds) => ({ people: [me.name], holds })),
    ...neighbours.map(({ name }): Condition => ({
      people: [me.name, name],
      holds: (one, other) => day(one) !== day(other),
    })),
  ];
}

/** Turns what the site shows into conditions, as the handbook says. */
export function understand(reading: Reading): Puzzle {
  const colleagues = colleaguesOf(reading);
  return {
    wards: reading.wards.map((ward) => ({
      people: reading.staff.filter(({ Ward }) => Ward === ward.Ward).map(({ Name = '' }) => Name),
      open: mentioned(ward['Open shifts'] ?? '', SHIFT_NAMES),
    })),
    conditions: [
      ...standing(reading).flatMap(
        (text) => groupWish(text, colleagues) ?? wish(text, colleagues) ?? [],
      ),
      ...records(reading),
      ...colleagues.flatMap((me) => policies(reading, me, colleagues)),
    ],
  };
}
