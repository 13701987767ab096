import type { Random } from '../../../../src/task/index.ts';
import type { Maze } from './maze.ts';
import { lengthsOf, placesOn, roomsOf, wayFinder, type Pair, type Way } from './ways.ts';

/** One row of the register, with its answer. */
export interface Drill {
  start: string;
  /** The room that is taken to be on fire, if any. */
  fire?: string;
  /** That room, and those that share a wall with it. */
  barred: string[];
  /** A shortest route that keeps out of them. */
  route: string[];
}

interface Candidate extends Drill {
  /** How many of the two careless readings lead to an exit through a barred room. */
  traps: number;
}

/** The drills kept for each fire, to bound the search. */
const MOST_STARTS = 6;

/** The hardest drills that have a route, for a fire in this room. */
function candidatesFor(
  fire: string,
  borders: Pair[][],
  avoiding: (rooms: string[]) => Way[],
): Candidate[] {
  const walls = borders.filter(([pair]) => pair?.some(({ room }) => room === fire));
  const sharing = (cells: number): string[] =>
    walls.filter(({ length }) => length >= cells).flatMap(roomsOf);
  const barred = [...new Set(sharing(1))];
  // A neighbour that touches the fire for only a cell or two is easily missed.
  const careless = [2, 3].map((cells) => lengthsOf(avoiding([fire, ...sharing(cells)])));
  return avoiding(barred)
    .filter(({ next }) => next)
    .map((way) => ({
      way,
      traps: careless.filter((lengths) => (lengths.get(way.room) ?? 0) < way.length).length,
    }))
    .sort((one, other) => other.traps - one.traps || other.way.length - one.way.length)
    .slice(0, MOST_STARTS)
    .map(({ way, traps }) => ({ start: way.room, fire, barred, route: placesOn(way), traps }));
}

/**
 * Drills from different rooms. It prefers a fire that is new and forces a detour, and then a route
 * through rooms that no earlier one passes, so that little comes free.
 */
export function chooseDrills(
  random: Random,
  maze: Maze,
  count: number,
  firesTried: number,
): Drill[] {
  const rooms = maze.labels.flatMap(({ kind, text }) => (kind === 'room' ? text : []));
  const fires = random.shuffle(rooms).slice(0, firesTried);
  const avoiding = wayFinder(maze.hops, maze.exits);
  // Without a fire every open room has a route, so the drills cannot run out.
  const plain = avoiding([])
    .filter(({ next }) => next)
    .map((way): Candidate => ({ start: way.room, barred: [], route: placesOn(way), traps: 0 }));
  let left = [...fires.flatMap((fire) => candidatesFor(fire, maze.borders, avoiding)), ...plain];
  const passed = new Set<string>();
  const burnt = new Set<string | undefined>([undefined]);
  const worthOf = ({ fire, traps, route }: Candidate): number =>
    (burnt.has(fire) ? 0 : 1000 + 100 * traps) +
    route.filter((room) => !passed.has(room)).length +
    route.length / 100;
  return Array.from({ length: count }, () => {
    const worths = left.map(worthOf);
    const best = left[worths.indexOf(worths.reduce((most, worth) => Math.max(most, worth), 0))];
    if (!best) throw new RangeError(`there are fewer than ${count} rooms with a route`);
    left = left.filter(({ start }) => start !== best.start);
    burnt.add(best.fire);
    for (const room of best.route) passed.add(room);
    return best;
  });
}
