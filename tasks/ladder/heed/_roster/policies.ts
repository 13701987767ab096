import { addDays } from '../../../../fixtures-server/kit/index.ts';
import {
  COURSE_YEARS,
  HOURS,
  TIMES,
  WEEK,
  type BusLine,
  type ClinicState,
  type Policy,
} from '../../../../fixtures-server/sites/clinic/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import type { Placed, Rule, Shift } from './rules.ts';

const SATURDAY = 5;

/** The level from which the handbook has each policy. None of them names the people it binds. */
const FIRST_LEVELS: Record<Policy, number> = { rotation: 4, buses: 4, villages: 5, training: 6 };

export function policiesAt(level: number): Policy[] {
  return (Object.keys(FIRST_LEVELS) as Policy[]).filter((name) => FIRST_LEVELS[name] <= level);
}

export function mayFollow(next: Shift, current: Shift): boolean {
  return next.time !== current.time && Math.min(next.day, current.day) < SATURDAY;
}

export function busServes({ services }: BusLine, { day, time }: Shift): boolean {
  const service = services[Math.max(0, day - SATURDAY + 1)];
  const [starts = '', ends = ''] = HOURS.slice(time);
  return !!service && service.firstIn < starts && service.lastOut > ends;
}

/** One time of day needs a course. Many certificates for it run out in or around the week. */
function training(state: ClinicState, team: Placed[], random: Random): Omit<Rule, 'people'> {
  const [course = '', otherCourse = ''] = random.sample(Object.keys(COURSE_YEARS), 2);
  const time = random.int(0, TIMES.length - 1);
  const says = `Whoever takes any ${TIMES[time]} shift needs a certificate in ${course}.`;
  state.wards.at(team[0]?.ward ?? 0)?.notes.push(says);

  function certify(
    { employee: { name }, certified }: Placed,
    subject: string,
    lastDay: number,
  ): void {
    certified.set(subject, lastDay);
    const end = addDays(WEEK, lastDay);
    const year = Number(end.slice(0, 4)) - (COURSE_YEARS[subject] ?? 0);
    state.certificates.push({ name, course: subject, passed: `${year}${end.slice(4)}` });
  }
  for (const me of team) {
    const lastDay = random.pick(
      me.time === time
        ? [random.int(me.day, 6), random.int(7, 300)]
        : [random.int(0, 5), random.int(0, 5), random.int(7, 300), -random.int(1, 300)],
    );
    certify(me, course, lastDay);
    if (random.int(0, 1)) certify(me, otherCourse, random.int(-3, 9) + random.pick([0, 0, -365]));
  }
  return {
    says,
    holds: (shiftOf) =>
      team.every(
        (me) => shiftOf(me).time !== time || shiftOf(me).day <= (me.certified.get(course) ?? -1),
      ),
  };
}

/** What a policy asks of one ward. */
export function policyRule(
  policy: Policy,
  state: ClinicState,
  team: Placed[],
  random: Random,
): Rule {
  switch (policy) {
    case 'rotation':
      return {
        says: 'nobody has the same time of day, or the weekend, two weeks running',
        people: team,
        holds: (shiftOf) => team.every((me) => mayFollow(shiftOf(me), me.current)),
      };
    case 'buses':
      return {
        says: 'whoever has no car on the day can get there and back by bus',
        people: team,
        holds: (shiftOf) =>
          team.every((me) => me.hasCar[shiftOf(me).day] || busServes(me.home, shiftOf(me))),
      };
    case 'villages':
      return {
        says: 'no two people from one village work on the same day',
        people: team,
        holds: (shiftOf) =>
          new Set(team.map((me) => `${me.home.village} ${shiftOf(me).day}`)).size === team.length,
      };
    case 'training':
      return { ...training(state, team, random), people: team };
  }
}
