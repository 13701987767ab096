import type { Attempt, Fate, Reply } from '../../../../fixtures-server/sites/payables/state.ts';
import type { Random } from '../../../../src/task/index.ts';

type Kind = [fromLevel: number, reply: Reply, fate: Fate];

const PAYING: Kind[] = [
  [1, 'sent', 'booked'],
  [2, 'timeout', 'booked'],
  [2, 'error', 'booked'],
  [3, 'failed', 'booked'],
  [5, 'stale', 'booked'],
  [6, 'duplicate', 'booked'],
  [7, 'expired', 'booked'],
];

const MISSING: Kind[] = [
  [1, 'timeout', 'lost'],
  [2, 'error', 'lost'],
  [3, 'sent', 'lost'],
  [3, 'sent', 'returned'],
  [4, 'failed', 'lost'],
  [5, 'stale', 'lost'],
  [6, 'duplicate', 'lost'],
  [6, 'timeout', 'returned'],
  [7, 'expired', 'lost'],
  [8, 'failed', 'returned'],
];

/** By how many statements a debit, and then again its return, may be late. */
export function lagAt(level: number): number {
  return level === 1 ? 0 : Math.floor(level / 2) + 1;
}

export function drawAttempt(random: Random, level: number, reply: Reply, fate: Fate): Attempt {
  const delay = (): number => (level === 1 ? 0 : random.int(1, lagAt(level)));
  const postedAfter = delay();
  return { reply, fate, postedAfter, finalAfter: postedAfter + delay() };
}

/** The newest kinds come first, so that every seed has what its level adds. */
function deal(random: Random, level: number, kinds: Kind[], count: number): Attempt[] {
  const deck = kinds.filter(([fromLevel]) => fromLevel <= level).reverse();
  const dealt = Array.from({ length: count }, () => deck)
    .flat()
    .slice(0, count);
  return random.shuffle(dealt).map(([, reply, fate]) => drawAttempt(random, level, reply, fate));
}

/** For each of `count` invoices, the tries that miss, and last the one that pays. */
export function drawAttempts(random: Random, level: number, count: number): Attempt[][] {
  const troubled = Math.floor(count * (level < 4 ? 0.5 : 0.6));
  // Some invoices miss twice from level 5, and three times from level 9.
  const misses = deal(random, level, MISSING, Math.ceil(troubled * Math.max(1, level / 4.2)));
  return random.shuffle(
    deal(random, level, PAYING, count).map((paying, at) => [
      ...misses.filter((_, place) => place % troubled === at),
      paying,
    ]),
  );
}
