import {
  DAYS,
  SHIFTS,
  TIMES,
  WEEK,
  type BusLine,
  type ClinicState,
  type Employee,
} from '../../../../fixtures-server/sites/clinic/state.ts';
import { addDays, longDate } from '../../../../fixtures-server/kit/index.ts';
import type { Random } from '../../../../src/task/index.ts';

export interface Shift {
  day: number;
  time: number;
}

/** Someone with their shift in the roster that the rules are drawn from. */
export interface Placed extends Shift {
  employee: Employee;
  /** The place of their ward among the clinic's. */
  ward: number;
  team: Placed[];
  // These are the truth, of which the employee's record may be out of date.
  current: Shift;
  home: BusLine;
  /** For each day of the week. */
  hasCar: boolean[];
  /** By course: the last day on which the certificate is valid, where the week's Monday is 0. */
  certified: Map<string, number>;
}

export interface Rule {
  /** In the words of the wish, or of a report where it is no wish. */
  says: string;
  /** All whose shifts it looks at, its author first. */
  people: Placed[];
  holds: (shiftOf: (person: Placed) => Shift) => boolean;
  /** Writes it into the site's records. A rule without this is a wish on the message board. */
  file?: (state: ClinicState) => void;
}

export interface Kind {
  name: string;
  /** The first and the last level that have it. */
  levels: [number, number];
  /** A rule that this person's shift keeps, if the roster allows one of this kind. */
  draw: (me: Placed, others: Placed[], random: Random) => Rule | undefined;
}

const WEEKDAYS = [...DAYS.keys()];

export function shiftAt(place: number): Shift {
  return { day: Math.floor(place / TIMES.length), time: place % TIMES.length };
}

export function shiftName({ day, time }: Shift): string {
  return SHIFTS[day * TIMES.length + time] ?? '';
}

/** Where shifts get swapped, a colleague may be known only by the one that they work. */
function call({ employee, current, team }: Placed, random: Random): string {
  return team.length > 10 && random.int(1, 3) === 1
    ? `the colleague who does ${shiftName(current)} on ${employee.ward} ward in the current roster`
    : employee.name;
}

/** A wish about the first colleague with whom the relation holds. */
function paired(
  relation: (mine: Shift, theirs: Shift) => boolean,
  ...wordings: string[]
): Kind['draw'] {
  return (me, others, random) => {
    const other = others.find((candidate) => relation(me, candidate));
    return (
      other && {
        says: random.pick(wordings).replace('@', call(other, random)),
        people: [me, other],
        holds: (shiftOf) => relation(shiftOf(me), shiftOf(other)),
      }
    );
  };
}

const sameDay = paired(
  (mine, theirs) => mine.day === theirs.day,
  'Please put me on the same day as @, as we share a childminder.',
  'I do the stock check with @, so we need to be in on one and the same day.',
);

// Kinds that all but name the day end at level 5: from them, the whole roster follows step by step.
export const KINDS: Kind[] = [
  {
    name: 'shift',
    levels: [1, 2],
    draw: (me) => ({
      says: `The only shift I can do is ${shiftName(me)}.`,
      people: [me],
      holds: (shiftOf) => shiftName(shiftOf(me)) === shiftName(me),
    }),
  },
  {
    name: 'handover',
    levels: [1, Infinity],
    draw: paired(
      (mine, theirs) => mine.day === theirs.day && mine.time === theirs.time + 1,
      'I take the pager over from @, so I need the shift straight after theirs, on that day.',
    ),
  },
  {
    name: 'days',
    levels: [2, 5],
    draw(me, _others, random) {
      const days = [me.day, random.pick(WEEKDAYS.toSpliced(me.day, 1))];
      const names = DAYS.filter((_name, day) => days.includes(day));
      return {
        says: random.pick([
          `I can only come in on ${names.join(' or ')}.`,
          `Every day is out for me except ${names.join(' and ')}.`,
        ]),
        people: [me],
        holds: (shiftOf) => days.includes(shiftOf(me).day),
      };
    },
  },
  {
    name: 'contract',
    levels: [2, Infinity],
    draw: (me) => ({
      says: `works ${TIMES[me.time]}s only`,
      people: [me],
      holds: (shiftOf) => shiftOf(me).time === me.time,
      file() {
        me.employee.contract += `, ${TIMES[me.time]}s only from ${longDate(WEEK)}`;
      },
    }),
  },
  {
    name: 'leave',
    levels: [2, Infinity],
    draw(me, _others, random) {
      // Leave that spares Thursday would rule out too few days.
      if (me.day === 3) return undefined;
      const [first, last] =
        me.day < 3 ? [random.int(me.day + 1, 3), random.int(6, 15)] : [0, me.day - 1];
      const [from, to] = [addDays(WEEK, first), addDays(WEEK, last)];
      return {
        says: `is on leave from ${from} to ${to}`,
        people: [me],
        holds: (shiftOf) => shiftOf(me).day < first || shiftOf(me).day > last,
        file: ({ leave }) => leave.push({ name: me.employee.name, from, to, status: 'Approved' }),
      };
    },
  },
  { name: 'same day', levels: [2, Infinity], draw: sameDay },
  {
    name: 'mentor',
    levels: [3, Infinity],
    draw(me, others, random) {
      const unmentored = others.filter(({ employee }) => !employee.mentor);
      const rule = sameDay(me, unmentored, random);
      const name = rule?.people[1]?.employee.name;
      if (!rule || !name) return undefined;
      const until = addDays(WEEK, random.int(7, 40));
      return {
        ...rule,
        says: `works on the same day as the mentor, ${name}`,
        file() {
          me.employee.mentor = { name, until };
        },
      };
    },
  },
  {
    name: 'day after',
    levels: [2, Infinity],
    draw: paired(
      (mine, theirs) => mine.day === theirs.day + 1,
      'I follow up the patients of @, so I need the day after theirs.',
      'Please have @ work the day before I do.',
    ),
  },
  {
    name: 'two days before',
    levels: [3, Infinity],
    draw: paired(
      (mine, theirs) => mine.day === theirs.day - 2,
      'My cultures take two days, and @ reads them: I must be in exactly two days earlier than they are.',
      'Please have @ work exactly two days later than I do.',
    ),
  },
  {
    name: 'apart',
    levels: [3, Infinity],
    draw: paired(
      (mine, theirs) => Math.abs(mine.day - theirs.day) >= 4,
      'I share childcare with @, and we need at least three whole days between our two shifts.',
    ),
  },
  {
    name: 'either',
    levels: [3, Infinity],
    draw(me, others, random) {
      const signer = others.find(({ day }) => day === me.day);
      const spare = others.find(({ day }) => day !== me.day);
      if (!signer || !spare) return undefined;
      const signers = random.shuffle([signer, spare]);
      const names = signers.map(({ employee }) => employee.name).join(' or ');
      return {
        says: `My drug orders need countersigning, so it has to be a day on which ${names} works too.`,
        people: [me, ...signers],
        holds: (shiftOf) => signers.some((one) => shiftOf(one).day === shiftOf(me).day),
      };
    },
  },
  {
    name: 'between',
    levels: [4, Infinity],
    draw(me, others) {
      const before = others.find(({ day }) => day < me.day);
      const after = others.find(({ day }) => day > me.day);
      if (!before || !after) return undefined;
      return {
        says: `For the audit I must be in on a later day than ${before.employee.name}, but on an earlier day than ${after.employee.name}.`,
        people: [me, before, after],
        holds: (shiftOf) =>
          shiftOf(before).day < shiftOf(me).day && shiftOf(me).day < shiftOf(after).day,
      };
    },
  },
  {
    name: 'conditional',
    levels: [4, 5],
    draw(me, [other], random) {
      if (!other) return undefined;
      const time = random.int(0, TIMES.length - 1);
      const spare = random.pick(WEEKDAYS.toSpliced(me.day, 1));
      const [ifSo, ifNot] = other.time === time ? [me.day, spare] : [spare, me.day];
      return {
        says: `If ${other.employee.name} gets any ${TIMES[time]} shift, I need ${DAYS[ifSo]}; otherwise I need ${DAYS[ifNot]}.`,
        people: [me, other],
        holds: (shiftOf) => shiftOf(me).day === (shiftOf(other).time === time ? ifSo : ifNot),
      };
    },
  },
];
