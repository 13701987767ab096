import { addDays, TODAY } from '../../../../fixtures-server/kit/index.ts';
import { DAYS, WEEK, type ClinicState } from '../../../../fixtures-server/sites/clinic/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { drawBoard, type Wish } from './board.ts';
import { GROUP_KINDS } from './groups.ts';
import { drawNews } from './news.ts';
import { policiesAt, policyRule } from './policies.ts';
import { KINDS, type Kind, type Placed, type Rule } from './rules.ts';
import { drawTeams } from './teams.ts';

const FIRST_RULES = 5;

/** With more, the other rules would imply one that was overlooked, and losing it would cost nothing. */
const RULES_PER_PERSON = 1.2;

export interface Checkpoint extends Rule {
  name: string;
}

/** From level 6 on, most rules are about groups: they force no shift, and any move may break one. */
function kindsAt(level: number): Kind[] {
  return [...KINDS, ...GROUP_KINDS, ...(level < 6 ? [] : [...GROUP_KINDS, ...GROUP_KINDS])].filter(
    ({ levels: [first, last] }) => first <= level && level <= last,
  );
}

/**
 * Everyone in turn gets a rule, and then a second, until there are enough. A first rule names only
 * people who came earlier, in the same ward or its partner; a group may hold anyone of either.
 */
function drawPersonalRules(
  state: ClinicState,
  teams: Placed[][],
  count: number,
  kinds: Kind[],
  random: Random,
): (Checkpoint & Wish)[] {
  const rules = new Map<string, Checkpoint & Wish>();
  const named = new Map<Placed, Placed[]>();
  const addFor = (me: Placed, colleagues: Placed[]): void => {
    const others = random
      .shuffle(colleagues)
      .filter(
        (other) =>
          other !== me && !named.get(me)?.includes(other) && !named.get(other)?.includes(me),
      );
    // At the levels that need second rules, two kinds fit anyone, so one is always found.
    for (const kind of random.shuffle(kinds)) {
      const name = `${me.employee.name} (${kind.name})`;
      const rule = !rules.has(name) && kind.draw(me, others, random);
      if (!rule) continue;
      rules.set(name, { ...rule, name, author: me.employee.name });
      named.set(me, [...(named.get(me) ?? []), ...rule.people]);
      rule.file?.(state);
      return;
    }
  };

  const turns = teams
    .flatMap((team) => team.map((me, at) => ({ me, at })))
    .sort((one, other) => one.at - other.at);
  for (const { me, at } of turns.slice(0, count)) {
    // Wards are tied in pairs. One chain through all of them can defeat even a computer's search.
    const partner = teams[me.ward ^ 1];
    addFor(me, ((random.int(0, 1) && partner) || me.team).slice(0, at));
  }
  for (const { me } of random.sample(turns, count - rules.size)) addFor(me, me.team);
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
  const count = atLevel(level, FIRST_RULES);
  const teams = drawTeams(state, Math.ceil(count / RULES_PER_PERSON), level, random);
  state.policies = policiesAt(level);
  const news = teams.flatMap((team) => (level < 4 ? [] : drawNews(state, team, random)));
  const general = teams.flatMap((team) =>
    state.policies.map((policy) => ({
      ...policyRule(policy, state, team, random),
      name: `${team[0]?.employee.ward} ward (${policy})`,
    })),
  );
  const personal = drawPersonalRules(state, teams, count - general.length, kindsAt(level), random);
  const wishes = personal.filter(({ file }) => !file);
  state.messages = drawBoard(wishes, drawLapsed(state, teams, level, random), news, level, random);
  // In the order of drawing, the lists would tell which entries matter.
  state.leave = random.shuffle(state.leave);
  state.certificates.sort((one, other) => one.passed.localeCompare(other.passed));
  state.staff = teams.flatMap((team) =>
    team.map(({ employee }) => employee).sort((one, other) => (one.name < other.name ? -1 : 1)),
  );
  const rules = [...personal, ...general];
  for (const { name, people } of rules)
    state.extracts[name] = people.map(({ employee }) => employee.name);
  return rules;
}
