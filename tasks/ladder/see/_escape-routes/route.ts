import type { Value } from '../../../../src/task/index.ts';
import type { Drill } from './drills.ts';

/** Rooms and exits are told by their digits, so any separators and words may stand between them. */
function placesIn(typed: string): string[] {
  const numbers = typed.match(/\d{2,}/g) ?? [];
  return numbers.map((digits) => (digits.length === 2 ? `E${digits}` : digits));
}

/** Any route to an exit that keeps clear of the fire. It need not name the room that it starts in. */
export function escapeRoute({ start, barred, route }: Drill, hops: ReadonlySet<string>): Value {
  return {
    expected: `a usable route to an exit, such as ${route.join(', ')}`,
    matches(received) {
      if (typeof received !== 'string') return false;
      let here = start;
      for (const next of placesIn(received)) {
        if (barred.includes(next)) return false;
        if (next !== here && !hops.has(`${here} ${next}`)) return false;
        here = next;
      }
      return here.startsWith('E');
    },
  };
}
