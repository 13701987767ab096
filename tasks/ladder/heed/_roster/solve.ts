import { seededRandom } from '../../../../src/task/random.ts';
import { groupBy } from '../../../../src/util/group-by.ts';

/** Asks how many of the others stand in some relation to the first person. */
export interface Tally {
  counts: (mine: number, theirs: number) => boolean;
  allows: (mine: number, count: number) => boolean;
}

/** A condition on people's shifts. A shift is its place in the week, 0 to 20. */
export interface Condition {
  people: string[];
  holds: (...shifts: number[]) => boolean;
  /** The same as a tally. With more than three people, it must have one. */
  tally?: Tally;
}

export interface Puzzle {
  wards: { people: string[]; open: number[] }[];
  conditions: Condition[];
}

/** The shifts that each person may still take. */
type Options = Map<string, number[]>;

interface Constraint {
  people: string[];
  /** Takes the options of its people, and leaves out those that cannot be. */
  narrow: (options: number[][]) => number[][];
  deadEnds: number;
}

function supported({ holds }: Condition, options: number[][]): number[][] {
  const [firsts = [], seconds = [0], thirds = [0]] = options;
  const kept = [new Set<number>(), new Set<number>(), new Set<number>()] as const;
  for (const first of firsts)
    for (const second of seconds)
      for (const third of thirds) {
        if (!holds(first, second, third)) continue;
        kept[0].add(first);
        kept[1].add(second);
        kept[2].add(third);
      }
  return options.map((own, at) => own.filter((shift) => kept[at]?.has(shift)));
}

function tallied({ counts, allows }: Tally, [own = [], ...others]: number[][]): number[][] {
  const kept = others.map(() => 0);
  const possible = own.filter((mine) => {
    const splits = others.map((theirs) => {
      const counted = asBits(theirs.filter((shift) => counts(mine, shift)));
      return { counted, rest: asBits(theirs) & ~counted };
    });
    const least = splits.filter(({ rest }) => !rest).length;
    const most = splits.filter(({ counted }) => counted).length;
    const totals = [...Array(most + 1).keys()].filter((sum) => sum >= least && allows(mine, sum));
    if (totals.length === 0) return false;
    const oneMore = totals.some((sum) => sum > least);
    const oneFewer = totals.some((sum) => sum < most);
    for (const [at, { counted, rest }] of splits.entries())
      kept[at] =
        (kept[at] ?? 0) | (oneMore || !rest ? counted : 0) | (oneFewer || !counted ? rest : 0);
    return true;
  });
  return [
    possible,
    ...others.map((theirs, at) => theirs.filter((one) => (kept[at] ?? 0) & (1 << one))),
  ];
}

/** Gives each person a shift of their own, by augmenting paths. Returns who holds each shift. */
function matching(options: number[][]): Map<number, number> | undefined {
  const holders = new Map<number, number>();
  function place(person: number, seen: Set<number>): boolean {
    const own = options[person] ?? [];
    const shift =
      own.find((one) => !holders.has(one)) ??
      own.find((one) => !seen.has(one) && place(holders.get(one) ?? 0, seen.add(one)));
    if (shift !== undefined) holders.set(shift, person);
    return shift !== undefined;
  }
  return options.every((_own, person) => place(person, new Set())) ? holders : undefined;
}

const asBits = (shifts: number[]): number => shifts.reduce((bits, shift) => bits | (1 << shift), 0);

/** No shift is taken twice: one may take a shift if a chain of moves ends on a free one, or one's own. */
function oneEach(options: number[][]): number[][] {
  const holders = matching(options);
  if (!holders) return options.map(() => []);
  const free = ~asBits([...holders.keys()]);
  const rows = [...holders].map(([shift, person]) => ({
    shift,
    person,
    reach: asBits(options[person] ?? []),
  }));
  for (const via of rows)
    for (const row of rows) if (row.reach & (1 << via.shift)) row.reach |= via.reach;
  const left = [...options];
  for (const { shift, person } of rows) {
    let allowed = free;
    for (const row of rows) if (row.reach & (free | (1 << shift))) allowed |= 1 << row.shift;
    left[person] = options[person]?.filter((one) => allowed & (1 << one)) ?? [];
  }
  return left;
}

/** Most conditions are about days, so a guess is a day for as long as there are several. */
function guessesAmong(shifts: number[]): number[][] {
  const days = [...groupBy(shifts, (shift) => Math.floor(shift / 3)).values()];
  return days.length > 1 ? days : shifts.map((shift) => [shift]);
}

/**
 * Keeps all options consistent, tries first the person with few options and many dead ends, and
 * restarts, so that an early bad guess does not hold it for long.
 */
function solveTogether({ wards, conditions }: Puzzle): Options | undefined {
  const constraints: Constraint[] = [
    ...conditions
      .filter(({ people }) => people.length > 1)
      .map((condition) => ({
        people: condition.people,
        narrow: (options: number[][]) =>
          condition.tally ? tallied(condition.tally, options) : supported(condition, options),
      })),
    ...wards.map(({ people }) => ({ people, narrow: oneEach })),
  ].map((constraint) => ({ ...constraint, deadEnds: 1 }));
  const start: Options = new Map(
    wards.flatMap(({ people, open }) => people.map((name) => [name, open] as const)),
  );
  for (const {
    people: [name = '', other],
    holds,
  } of conditions)
    if (!other) start.set(name, start.get(name)?.filter((shift) => holds(shift)) ?? []);
  const concerning = new Map(
    [...start.keys()].map((name) => [
      name,
      constraints.filter(({ people }) => people.includes(name)),
    ]),
  );

  function propagate(options: Options, changed: Constraint[] = []): boolean {
    const queue = new Set(changed);
    for (const constraint of queue) {
      queue.delete(constraint);
      const narrowed = constraint.narrow(constraint.people.map((name) => options.get(name) ?? []));
      for (const [at, name] of constraint.people.entries()) {
        const left = narrowed[at] ?? [];
        if (left.length === 0) {
          constraint.deadEnds += 1;
          return false;
        }
        if (left.length === options.get(name)?.length) continue;
        options.set(name, left);
        for (const next of concerning.get(name) ?? []) queue.add(next);
      }
    }
    return true;
  }

  function tightest(options: Options): string | undefined {
    let best: { name?: string; slack: number } = { slack: Infinity };
    for (const [name, { length }] of options) {
      if (length === 1) continue;
      const slack =
        length / (concerning.get(name) ?? []).reduce((sum, { deadEnds }) => sum + deadEnds, 0);
      if (slack < best.slack) best = { name, slack };
    }
    return best.name;
  }

  const random = seededRandom('guesses');
  let patience = 0;
  function search(options: Options): Options | undefined {
    const name = tightest(options);
    if (name === undefined) return options;
    for (const guess of random.shuffle(guessesAmong(options.get(name) ?? []))) {
      const tried = new Map(options).set(name, guess);
      const found = propagate(tried, concerning.get(name)) && search(tried);
      if (found) return found;
      patience -= 1;
      if (patience < 0) break;
    }
    return undefined;
  }

  if (!propagate(start, constraints)) return undefined;
  for (let limit = 20; ; limit *= 1.1) {
    patience = limit;
    const found = search(start);
    if (found || patience >= 0) return found;
  }
}

/** Finds a roster, if there is one. Wards that no condition ties together are solved apart. */
export function solve({ wards, conditions }: Puzzle): Map<string, number> | undefined {
  const groupOf = new Map(
    wards.flatMap(({ people }, at) => people.map((name) => [name, at] as const)),
  );
  for (const { people } of conditions) {
    const tied = people.map((name) => groupOf.get(name) ?? 0);
    for (const [name, group] of groupOf)
      if (tied.includes(group)) groupOf.set(name, Math.min(...tied));
  }
  const roster = new Map<string, number>();
  for (const group of new Set(groupOf.values())) {
    const isIn = ({ people }: { people: string[] }): boolean =>
      groupOf.get(people[0] ?? '') === group;
    const found = solveTogether({ wards: wards.filter(isIn), conditions: conditions.filter(isIn) });
    if (!found) return undefined;
    for (const [name, [shift = 0]] of found) roster.set(name, shift);
  }
  return roster;
}
