import type { Closure, Opening } from '../../../../fixtures-server/sites/facilities/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { groupBy } from '../../../../src/util/group-by.ts';
import { divideFloor, isInside, type Cell, type Grid } from './rooms.ts';
import {
  bordersOf,
  bothWays,
  fitDoor,
  hopsThrough,
  lengthsOf,
  placeExits,
  placeStairs,
  roomsOf,
  spanningTree,
  wayFinder,
  type Door,
  type Label,
  type Pair,
} from './ways.ts';

export interface Design extends Grid {
  floors: number;
  /** Twice as many flights join one floor to the next. */
  twins: number;
  /** As many again cannot be used. */
  exits: number;
  closedRooms: number;
  /** Of every ten other walls between rooms, how many get an opening that cannot be passed. */
  decoys: number;
}

export interface Maze {
  cells: Cell[][];
  doors: Door[];
  labels: Label[];
  closed: Pick<Closure, 'room' | 'what'>[];
  /** Every step that can be taken today. */
  hops: Pair[];
  exits: Pair[];
  /** For each two rooms that share a wall, all the places where they do. */
  borders: Pair[][];
}

/** Without the slashed zero, which looks like an eight: the walls are the task, and not the lettering. */
const NUMBERS = Array.from({ length: 900 }, (_, at) => String(100 + at)).filter(
  (number) => !number.includes('0'),
);
/** One-way doors are as common on a route as off it, so their presence tells nothing. */
const PASSABLE: Opening[] = ['one-way', 'one-way', 'one-way', 'door', 'door', 'doorway'];
const BARRED: Opening[] = ['one-way', 'one-way', 'one-way', 'locked', 'locked', 'window'];

function labelsOf(random: Random, cells: Cell[], flights: Pair[], exits: Pair[]): Label[] {
  const numbers = [...groupBy(cells, ({ room }) => room)].map(([text, own]): Label => {
    // In a dead end if there is one, so that it is seldom met on the way through.
    const free = own.filter(({ isTaken }) => !isTaken);
    const ends = free.filter((cell) => !cell.around.some(({ parent }) => parent === cell));
    const cell = random.pick(ends.length > 0 ? ends : free);
    cell.isTaken = true;
    return { kind: 'room', text, cell };
  });
  return [
    ...numbers,
    ...exits.map(([, cell]): Label => ({ kind: 'exit', text: cell.room, cell })),
    ...flights.flatMap(([foot, top]): Label[] => [
      { kind: 'stairs', text: 'UP', cell: foot },
      { kind: 'stairs', text: 'DN', cell: top },
    ]),
  ];
}

/**
 * A winding tree of passable doors gives each room a way out. Around it lie short cuts that one
 * detail bars. So a misreading does not end in a dead end, which would give it away, but at an exit.
 */
export function drawMaze(random: Random, design: Design): Maze {
  const numbers = random.shuffle(NUMBERS);
  const cells = Array.from({ length: design.floors }, (_, floor) =>
    divideFloor(random, design, floor, numbers),
  );
  const flights = placeStairs(random, cells, design.twins);
  const exits = placeExits(random, cells[0] ?? [], 2 * design.exits);
  const labels = labelsOf(random, cells.flat(), flights, exits);

  const borders = bordersOf(random, cells.flat());
  const [stairs, gates] = [flights.map((pair) => [pair]), exits.map((pair) => [pair])];
  const preferred = [...gates.slice(0, design.exits), ...stairs.filter((_, at) => at % 4 < 3)];
  const tree = new Set(spanningTree([...preferred, ...borders]));
  const treeHops = [...tree].flatMap((border) => border.slice(0, 1).flatMap(bothWays));
  const ways = wayFinder(treeHops, exits)([]);
  const depths = lengthsOf(ways);
  const depthOf = (room: string): number => depths.get(room) ?? 0;

  // No route needs a leaf of the tree, so one can be closed, and then given inviting doors.
  const needed = new Set(ways.map(({ next }) => next?.room));
  const reserved = new Set([...flights, ...exits].flatMap((pair) => roomsOf([pair])));
  const leaves = [...depths.keys()].filter((room) => !needed.has(room) && !reserved.has(room));
  const shut = random.shuffle(leaves).slice(0, design.closedRooms);

  const closed = [
    ...shut.map((room) => ({ room, what: 'room' as const })),
    ...stairs
      .filter((flight) => !tree.has(flight))
      .map((flight) => ({ room: random.pick(roomsOf(flight)), what: 'stairs' as const })),
  ];

  const doorIn = (border: Pair[]): Door[] => {
    const [near = '', far = ''] = roomsOf(border).sort((a, b) => depthOf(a) - depthOf(b));
    const open = (): Door[] =>
      fitDoor(random, border, [random.pick(PASSABLE), 'door', 'doorway'], near);
    const bar = (choices: Opening[]): Door[] =>
      fitDoor(random, border, [random.pick(choices), 'locked'], far);
    const inTen = (times: number): boolean => random.int(0, 9) < times;
    if (tree.has(border)) return open();
    if (gates.includes(border)) return bar(['one-way', 'locked']);
    if (shut.includes(near) || shut.includes(far)) return inTen(6) ? open() : [];
    // Further doors give ways round a fire.
    if (inTen(3)) return open();
    return inTen(design.decoys) ? bar(BARRED) : [];
  };
  // The tree's doors come first, while there is room for them to swing.
  const doors = [...gates, ...borders]
    .sort((one, other) => Number(tree.has(other)) - Number(tree.has(one)))
    .flatMap(doorIn);

  const hops = [
    ...doors.flatMap(hopsThrough),
    ...stairs.filter((flight) => tree.has(flight)).flatMap((flight) => flight.flatMap(bothWays)),
  ].filter(([from, to]) => isInside(from) && !shut.includes(from.room) && !shut.includes(to.room));
  return { cells, doors, labels, closed, hops, exits, borders };
}
