import { addDays, longDate } from '../../../../fixtures-server/kit/index.ts';
import { WEEK, type ClinicState } from '../../../../fixtures-server/sites/clinic/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import type { Thread } from './board.ts';
import { busServes } from './policies.ts';
import type { Placed } from './rules.ts';

const CALLED_OFF = 'The plan in my message # has fallen through.';

const dateOf = (day: number): string => longDate(addDays(WEEK, day));

function told({ employee }: Placed, ...bodies: string[]): Thread {
  return { author: employee.name, bodies };
}

function exchange({ employee: one }: Placed, { employee: other }: Placed): void {
  [one.currentShift, other.currentShift] = [other.currentShift, one.currentShift];
}

function swaps(team: Placed[], random: Random): Thread[] {
  const people = random.shuffle(team);
  return Array.from({ length: Math.floor(team.length / 4) }).flatMap((_, at) => {
    const [me, other, third] = people.splice(0, 3);
    if (!me || !other || !third) return [];
    const says = `${other.employee.name} and I are swapping our shifts in the current roster.`;
    if (at === 2) return told(me, says, CALLED_OFF);
    // The record is the truth with the swaps undone, the last one first.
    const twice = at % 2 === 1;
    if (twice) exchange(me, third);
    exchange(me, other);
    const again = `${third.employee.name} and I are swapping the shifts that we now have in the current roster.`;
    return twice ? told(me, says, again) : told(me, says);
  });
}

function moves({ buses }: ClinicState, team: Placed[], random: Random): Thread[] {
  const movers = random.sample(team, Math.floor(team.length / 3));
  return movers.map((me, at) => {
    const elsewhere = random.pick(buses.filter((line) => line !== me.home)).village;
    function moving(village: string, day: number): string {
      const host = team.find((one) => !movers.includes(one) && one.home.village === village);
      const where = host && random.int(0, 1) ? `in with ${host.employee.name}` : `to ${village}`;
      return `I am moving ${where} on ${dateOf(day)}.`;
    }
    const soon = -random.int(1, 6);
    if (at === 2) return told(me, moving(elsewhere, random.int(7, 12)));
    if (at === 4) return told(me, moving(elsewhere, soon), CALLED_OFF);
    me.employee.home = elsewhere;
    return told(me, moving(me.home.village, soon));
  });
}

function cars(team: Placed[], random: Random): Thread[] {
  const owners = team.filter(({ employee }) => employee.ownsCar);
  const borrowers = random.shuffle(team.filter((one) => !owners.includes(one)));
  return random.sample(owners, Math.floor(owners.length / 2)).map((me) => {
    const around: [number, number] = [random.int(-3, 2), random.int(4, 9)];
    const aside: [number, number] = me.day < 3 ? [me.day + 1, around[1]] : [-1, me.day - 1];
    const [first, last] = busServes(me.home, me) ? around : aside;
    const isAway = (day: number): boolean => first <= day && day <= last;
    me.hasCar = me.hasCar.map((_, day) => !isAway(day));
    const span = `from ${dateOf(first)} up to and including ${dateOf(last)}`;
    const borrower = random.int(0, 1) ? borrowers.pop() : undefined;
    if (!borrower) return told(me, `My car will be at the garage ${span}.`);
    borrower.hasCar = borrower.hasCar.map((_, day) => isAway(day));
    return told(me, `${borrower.employee.name} is borrowing my car ${span}.`);
  });
}

/**
 * News that asks for nothing, and matters only through a policy or someone else's wish. It leaves
 * the records out of date, and some of it comes to nothing.
 */
export function drawNews(state: ClinicState, team: Placed[], random: Random): Thread[] {
  return [...swaps(team, random), ...moves(state, team, random), ...cars(team, random)];
}
