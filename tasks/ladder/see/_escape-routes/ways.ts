import type { Mark, Opening } from '../../../../fixtures-server/sites/facilities/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { groupBy } from '../../../../src/util/group-by.ts';
import { isInside, type Cell } from './rooms.ts';

/** Two cells side by side, or one above the other. */
export type Pair = readonly [Cell, Cell];

/** An opening between two cells. A door swings into the second. */
export interface Door {
  cells: Pair;
  opening: Opening;
}

export interface Label extends Pick<Mark, 'kind' | 'text'> {
  cell: Cell;
}

/** The least distance between two flights, in cells, so that position alone tells them apart. */
const STAIRS_APART = 5;

const apart = (one: Cell, other: Cell): number => Math.hypot(one.x - other.x, one.y - other.y);
export const roomsOf = (border: Pair[]): string[] => border[0]?.map(({ room }) => room) ?? [];
const reversed = ([one, other]: Pair): Pair => [other, one];

/**
 * Flights from each floor to the next, at most one to a room. They come in twins on opposite sides
 * of the middle, so that a sheet read the wrong way up has stairs in the expected place too.
 */
export function placeStairs(random: Random, floors: Cell[][], twins: number): Pair[] {
  const flights: Pair[] = [];
  const fits = (flight: Pair, others: Pair[]): boolean =>
    others
      .flat()
      .every((other) =>
        flight.every(
          (cell) =>
            cell.floor !== other.floor ||
            (cell.room !== other.room && apart(cell, other) >= STAIRS_APART),
        ),
      );
  floors.slice(1).forEach((upper, below) => {
    const shafts = upper.flatMap((top, at): Pair[] => {
      const foot = floors[below]?.[at];
      return foot ? [[foot, top]] : [];
    });
    const wanted = flights.length + 2 * twins;
    for (const at of random.shuffle([...shafts.keys()].slice(0, shafts.length / 2))) {
      const [one, twin] = [shafts[at], shafts.at(-1 - at)];
      if (flights.length === wanted) break;
      if (one && twin && fits(one, flights) && fits(twin, [...flights, one]))
        flights.push(one, twin);
    }
  });
  for (const cell of flights.flat()) cell.isTaken = true;
  return flights;
}

/** Places in the outer wall, each of another room. The cell outside takes the exit's name. */
export function placeExits(random: Random, ground: Cell[], count: number): Pair[] {
  const exits: Pair[] = [];
  const first = 10 * random.int(2, 9) + 1;
  for (const cell of random.shuffle(ground.filter(({ around }) => !around.every(isInside)))) {
    const [outside, corner] = cell.around.filter((next) => !isInside(next));
    if (!outside || corner || exits.length === count) continue;
    // The sheet's title stands over the first few columns.
    if (outside.y < 0 && outside.x < 7) continue;
    if (exits.some(([other]) => other.room === cell.room || apart(other, cell) < 3)) continue;
    outside.room = `E${first + exits.length}`;
    exits.push([cell, outside]);
  }
  return exits;
}

/** For each two rooms that share a wall, all the places where they do. */
export function bordersOf(random: Random, cells: Cell[]): Pair[][] {
  const pairs = cells.flatMap((cell) =>
    cell.around
      .filter((next) => isInside(next) && cell.room < next.room)
      .map((next): Pair => [cell, next]),
  );
  const borders = groupBy(pairs, ([one, other]) => `${one.room} ${other.room}`);
  return random.shuffle([...borders.values()]);
}

/** Kruskal's spanning tree, in which all exits count as one place. It prefers earlier candidates. */
export function spanningTree(candidates: Pair[][]): Pair[][] {
  const leaders = new Map<string, string>();
  const leaderOf = (room: string): string => {
    const next = leaders.get(room);
    return next === undefined ? room : leaderOf(next);
  };
  return candidates.filter(([pair = []]) => {
    const [one = '', other = ''] = pair.map((cell) =>
      leaderOf(isInside(cell) ? cell.room : 'outside'),
    );
    if (one !== other) leaders.set(one, other);
    return one !== other;
  });
}

/** A route, as its first place and the rest. */
export interface Way {
  room: string;
  length: number;
  next?: Way;
}

export function placesOn(way?: Way): string[] {
  return way ? [way.room, ...placesOn(way.next)] : [];
}

/** Finds a shortest way out of each place that has one, by these hops and past no barred room. */
export function wayFinder(hops: Pair[], exits: Pair[]): (barred: string[]) => Way[] {
  const into = groupBy(hops, ([, to]) => to.room);
  return (barred) => {
    const ways = exits.map(([, { room }]): Way => ({ room, length: 1 }));
    const seen = new Set([...barred, ...ways.map(({ room }) => room)]);
    for (const next of ways)
      for (const [{ room }] of into.get(next.room) ?? []) {
        if (!seen.has(room)) ways.push({ room, length: next.length + 1, next });
        seen.add(room);
      }
    return ways;
  };
}

export function lengthsOf(ways: Way[]): Map<string, number> {
  return new Map(ways.map(({ room, length }) => [room, length]));
}

export function bothWays(pair: Pair): Pair[] {
  return [pair, reversed(pair)];
}

/** Puts the first of these openings that has room into a border. A one-way door leads into `towards`. */
export function fitDoor(
  random: Random,
  border: Pair[],
  openings: Opening[],
  towards: string,
): Door[] {
  const places = random.shuffle(border.flatMap(bothWays));
  for (const opening of openings) {
    const swings = opening !== 'doorway' && opening !== 'window';
    const cells = places.find(
      ([, to]) => !(swings && to.isTaken) && (opening !== 'one-way' || to.room === towards),
    );
    if (!cells) continue;
    cells[1].isTaken ||= swings;
    return [{ cells, opening }];
  }
  return [];
}

export function hopsThrough({ cells, opening }: Door): Pair[] {
  if (opening === 'one-way') return [cells];
  return opening === 'door' || opening === 'doorway' ? bothWays(cells) : [];
}
