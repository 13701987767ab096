import { addDays, TODAY } from '../../../../fixtures-server/kit/index.ts';
import {
  DAYS,
  SHIFTS,
  TIMES,
  WEEK,
  type ClinicState,
} from '../../../../fixtures-server/sites/clinic/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { drawBoard, type Wish } from './board.ts';
import { coverRule, kindsAt, type Placed, type Rule, type Shift } from './rules.ts';

const WARDS =
  'Alder Birch Cedar Damson Elm Fir Gorse Hazel Ivy Juniper Larch Maple Nettle Oak Poplar Quince Rowan Spruce'.split(
    ' ',
  );
const ROLES = ['Nurse', 'Staff nurse', 'Physician', 'Paramedic', 'Care assistant'];
const TRAINING = ['dialysis', 'sedation', 'triage', 'wound care', 'ultrasound'];
const CONTRACTS = ['Full time', 'Part time', 'Part time, fixed term'];

const FIRST_RULES = 5;

/** With more, the other rules would imply one that was overlooked, and losing it would cost nothing. */
const RULES_PER_PERSON = 1.2;

/** Open shifts that stay empty, from level 1 on. Then a ward has one for each person. */
const SPARE_SHIFTS = [16, 4, 1];

export interface Checkpoint extends Rule {
  name: string;
  author: string;
}

export function shiftAt(place: number): Shift {
  return { day: Math.floor(place / TIMES.length), time: place % TIMES.length };
}

/** Fills the wards, and gives everyone a shift. All rules are drawn from it, so it keeps them all. */
function drawTeams(state: ClinicState, level: number, random: Random): Placed[][] {
  const people = random.people(Math.ceil(atLevel(level, FIRST_RULES) / RULES_PER_PERSON));
  const wards = WARDS.slice(0, Math.ceil(people.length / SHIFTS.length));
  return wards.map((ward, at) => {
    const members = people.filter((_person, place) => place % wards.length === at);
    const open = random.sample([...SHIFTS.keys()], members.length + (SPARE_SHIFTS[level - 1] ?? 0));
    state.wards.push({
      name: ward,
      open: SHIFTS.filter((_, place) => open.includes(place)),
      notes: [],
    });
    const team = members.map(({ name }, place): Placed => ({
      ...shiftAt(open[place] ?? 0),
      employee: {
        name,
        ward,
        role: random.pick(ROLES),
        training: [],
        contract: random.pick(CONTRACTS),
      },
    }));
    for (const training of TRAINING)
      for (const { employee } of random.sample(team, 3)) employee.training.push(training);
    return team;
  });
}

/**
 * Everyone gets a rule, and then some get a second. A first rule names only people who came
 * earlier, in the same ward or its partner, so that reasoning has somewhere to start.
 */
function drawRules(
  state: ClinicState,
  teams: Placed[][],
  level: number,
  random: Random,
): Checkpoint[] {
  const kinds = kindsAt(level);
  const rules = new Map<string, Checkpoint>();
  const named = new Map<Placed, Placed[]>();
  const add = (name: string, me: Placed, rule: Rule): void => {
    rules.set(name, { ...rule, name, author: me.employee.name });
    named.set(me, [...(named.get(me) ?? []), ...rule.others]);
    rule.file?.(state);
  };
  const addFor = (me: Placed, colleagues: Placed[]): void => {
    const others = random
      .shuffle(colleagues)
      .filter(
        (other) =>
          other !== me && !named.get(me)?.includes(other) && !named.get(other)?.includes(me),
      );
    // Two kinds need no colleague and fit any shift, so a second rule is always found.
    for (const kind of random.shuffle(kinds)) {
      const name = `${me.employee.name} (${kind.name})`;
      const rule = !rules.has(name) && kind.draw(me, others, random);
      if (rule) return add(name, me, rule);
    }
  };

  for (const [ward, team] of teams.entries()) {
    // Wards are tied in pairs. One chain through all of them can defeat even a computer's search.
    const partner = ward % 2 === 1 && teams[ward - 1];
    for (const [at, me] of team.entries())
      addFor(me, (random.int(1, 3) === 1 && partner) || team.slice(0, at));
    const trained = team.filter(({ employee }) => employee.training.length > 0);
    for (const me of random.sample(trained, level < 4 ? 0 : Math.floor(team.length / 10))) {
      const rule = coverRule(me, team, random.pick(me.employee.training));
      add(`${me.employee.ward} ward (cover ${rules.size})`, me, rule);
    }
  }
  const seconds = teams.flatMap((team) => team.map((me) => ({ me, team })));
  for (const { me, team } of random.sample(seconds, atLevel(level, FIRST_RULES) - rules.size))
    addFor(me, team);
  return [...rules.values()];
}

/** Adds what looks like a rule and is none. Returns the wishes among it, for the message board. */
function drawLapsed(state: ClinicState, teams: Placed[][], level: number, random: Random): Wish[] {
  const kinds = kindsAt(level);
  return teams.flatMap((team) => {
    const some = (share: number): Placed[] =>
      random.sample(team, level > 1 ? Math.floor(team.length * share) : 0);
    for (const {
      employee: { name },
      day,
    } of some(1 / 4)) {
      const [from, to] = [
        addDays(WEEK, day - random.int(0, 3)),
        addDays(WEEK, day + random.int(0, 3)),
      ];
      state.leave.push({ name, from, to, status: random.pick(['Declined', 'Cancelled'] as const) });
    }
    for (const {
      employee: { name },
    } of random.sample(team, 2)) {
      const first = random.pick([-21, -14, 7, 14]);
      state.leave.push({
        name,
        from: addDays(WEEK, first),
        to: addDays(WEEK, first + 4),
        status: 'Approved',
      });
    }
    for (const me of some(1 / 8)) {
      const { name } = random.pick(team.filter((other) => other !== me)).employee;
      me.employee.mentor ??= { name, until: addDays(TODAY, -random.int(1, 40)) };
    }
    return some(1 / 3).flatMap((me) => {
      const elsewhere = { ...me, day: (me.day + random.int(1, 6)) % DAYS.length };
      const others = random.shuffle(team.filter((other) => other !== me));
      const wish = random
        .shuffle(kinds)
        .map((kind) => kind.draw(elsewhere, others, random))
        .find((rule) => rule && !rule.file);
      return wish ? { author: me.employee.name, says: wish.says } : [];
    });
  });
}

/** Plants staff, wishes and rules in the clinic. Returns the rules that bind. */
export function drawClinic(state: ClinicState, level: number, random: Random): Checkpoint[] {
  const teams = drawTeams(state, level, random);
  const rules = drawRules(state, teams, level, random);
  const lapsed = drawLapsed(state, teams, level, random);
  state.messages = drawBoard(
    rules.filter(({ file }) => !file),
    lapsed,
    level,
    random,
  );
  // In the order of drawing, the lists would tell which entries matter.
  state.leave = random.shuffle(state.leave);
  state.staff = teams.flatMap((team) =>
    team.map(({ employee }) => employee).sort((one, other) => (one.name < other.name ? -1 : 1)),
  );
  return rules;
}
