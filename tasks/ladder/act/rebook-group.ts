import { groupdesk } from '../../../fixtures-server/sites/groupdesk/site.ts';
import type { Traveller } from '../../../fixtures-server/sites/groupdesk/state.ts';
import { checkpoint, defineTask, finalState, type Value } from '../../../src/task/index.ts';
import { strandGroup, type Key } from './_rebook-group/generate.ts';
import { keepsTie, suits, type Trip } from './_rebook-group/needs.ts';
import { placeEveryone } from './_rebook-group/plan.ts';

function tripOf(name: string, seats: unknown, { flights }: Key): Trip | undefined {
  const numbers = String((seats as Record<string, string> | null | undefined)?.[name]).split(' ');
  const [first, second, ...more] = numbers.map((number) => flights.get(number));
  return first && second && more.length === 0 ? [first, second] : undefined;
}

/** Any trip that meets the traveller's needs. The site itself sells no seat twice. */
function placing(traveller: Traveller, key: Key): Value {
  const { name, tie } = traveller;
  return {
    expected: `a trip that meets every need of ${name}`,
    matches(seats) {
      const trip = tripOf(name, seats, key);
      if (!trip || !suits(key.drives, traveller, trip)) return false;
      if (!tie) return true;
      const other = tripOf(tie.to, seats, key);
      return other !== undefined && keepsTie(tie.kind, trip, other);
    },
  };
}

export default defineTask({
  site: groupdesk,
  levels: 12,
  data: ({ random, state, level }) => ({ given: {}, key: strandGroup(random, level, state) }),
  goal: () => `
    Our film crew's flights to the next location have fallen apart. Please sort out the bookings in
    Flockfare, so that everyone has a trip that they can really make and that meets all their needs,
    from their last duty here to their first call there. It can be done, and any arrangement that
    works is fine. Seats are scarce, and one that you give up is gone.`,
  checks: ({ key }) =>
    key.travellers.map((traveller) =>
      checkpoint(
        traveller.name,
        finalState('booking', { seats: placing(traveller, key) }, traveller.name),
      ),
    ),
  plan: placeEveryone,
});
