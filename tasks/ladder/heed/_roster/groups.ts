import { DAYS, TIMES } from '../../../../fixtures-server/sites/clinic/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import type { Kind, Placed, Rule, Shift } from './rules.ts';

const SMALLEST = 3;
const LARGEST = 8;

/** What a wish asks of a group, which it calls `who`. */
type Demand = (
  me: Placed,
  members: Placed[],
  who: string,
  random: Random,
) => Omit<Rule, 'people'> | undefined;

/** Ways to describe some of a ward, in words that follow "who". Each rests on other pages. */
function traitsLike(
  sample: Placed,
  me: Placed,
  random: Random,
): [string, (one: Placed) => boolean][] {
  const { home, current, employee, certified } = sample;
  const day = random.int(0, DAYS.length - 1);
  const course = [...certified.keys()].at(-1);
  return [
    [`live in ${home.village} or in my own village`, (one) => [home, me.home].includes(one.home)],
    [`work as a ${employee.role.toLowerCase()}`, (one) => one.employee.role === employee.role],
    [
      `do any ${TIMES[current.time]} shift in the current roster`,
      (one) => one.current.time === current.time,
    ],
    [`have no car on ${DAYS[day]}`, (one) => !one.hasCar[day]],
    [
      `hold a certificate in ${course} that is still valid on ${DAYS[day]}`,
      (one) => (one.certified.get(course ?? '') ?? -1) >= day,
    ],
  ];
}

/** A wish about colleagues whom it describes and does not name. */
function aboutGroup(demand: Demand): Kind['draw'] {
  return (me, others, random) => {
    const sample = others.find(({ home }) => home !== me.home);
    if (!sample) return undefined;
    for (const [words, has] of random.shuffle(traitsLike(sample, me, random))) {
      const members = sample.team.filter((one) => one.employee !== me.employee && has(one));
      if (members.length < SMALLEST || members.length > LARGEST) continue;
      const who = `my colleagues on ${sample.employee.ward} ward who ${words}`;
      const rule = demand(me, members, who, random);
      if (rule) return { ...rule, people: [me, ...members] };
    }
    return undefined;
  };
}

/** `words` gives the demand, unless that count would say too little or give shifts away. */
function counting(
  relation: (mine: Shift, theirs: Shift) => boolean,
  words: (count: number, size: number) => string | false,
): Kind['draw'] {
  return aboutGroup((me, members, who) => {
    const countIn = (shiftOf: (person: Placed) => Shift): number =>
      members.filter((one) => relation(shiftOf(me), shiftOf(one))).length;
    const count = countIn((person) => person);
    const demand = words(count, members.length);
    if (!demand) return undefined;
    return { says: `Of ${who}, ${demand}.`, holds: (shiftOf) => countIn(shiftOf) === count };
  });
}

export const GROUP_KINDS: Kind[] = [
  {
    name: 'company',
    levels: [4, Infinity],
    draw: counting(
      (mine, theirs) => mine.day === theirs.day,
      (count) => count === 1 && `exactly ${count} must be in on my day`,
    ),
  },
  {
    name: 'distance',
    levels: [5, Infinity],
    draw: counting(
      (mine, theirs) => Math.abs(mine.day - theirs.day) <= 1,
      (count) => count === 0 && 'none may be in on my day, the day before or the day after',
    ),
  },
  {
    name: 'turn',
    levels: [5, Infinity],
    draw: counting(
      (mine, theirs) => theirs.day < mine.day,
      (count, size) =>
        count > 0 && count < size && `exactly ${count} must be in on an earlier day than I am`,
    ),
  },
  {
    name: 'hours',
    levels: [6, Infinity],
    draw: counting(
      (mine, theirs) => mine.time === theirs.time,
      (count) => `exactly ${count} must get the same time of day as I do, on whatever day`,
    ),
  },
  {
    name: 'follow-up',
    levels: [6, Infinity],
    draw: counting(
      (mine, theirs) => theirs.day === mine.day + 1,
      (count) => count === 1 && `exactly ${count} must be in on the day that follows mine`,
    ),
  },
  {
    name: 'stand-in',
    levels: [6, Infinity],
    draw: aboutGroup((me, members, who, random) => {
      const hasCompany = (shiftOf: (person: Placed) => Shift): boolean =>
        members.some((one) => shiftOf(one).day === shiftOf(me).day);
      const spare = random.pick([...TIMES.keys()].toSpliced(me.time, 1));
      const [ifSo, ifNot] = hasCompany((person) => person) ? [me.time, spare] : [spare, me.time];
      return {
        says: `If any of ${who}, even one, is in on my day, I need the ${TIMES[ifSo]}; if none is, I need the ${TIMES[ifNot]}.`,
        holds: (shiftOf) => shiftOf(me).time === (hasCompany(shiftOf) ? ifSo : ifNot),
      };
    }),
  },
];
