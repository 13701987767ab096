import { addDays, TODAY } from '../../../../fixtures-server/kit/index.ts';
import type { Building, Closure } from '../../../../fixtures-server/sites/facilities/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { chooseDrills, type Drill } from './drills.ts';
import { drawSurvey, planOf, scaleOf } from './geometry.ts';
import { drawMaze, type Design, type Maze } from './maze.ts';

/** A sheet holds no more than this at the floor for spacing, so storeys and buildings are added next. */
const DENSEST = {
  columns: 50,
  rows: 32,
  corridor: 40,
  twins: 4,
  exits: 3,
  closedRooms: 3,
  decoys: 6,
};
const DESIGNS: Design[] = [
  { columns: 9, rows: 5, corridor: 6, floors: 1, twins: 0, exits: 1, closedRooms: 0, decoys: 3 },
  { columns: 18, rows: 11, corridor: 12, floors: 1, twins: 0, exits: 1, closedRooms: 1, decoys: 5 },
  { columns: 32, rows: 20, corridor: 24, floors: 2, twins: 2, exits: 2, closedRooms: 2, decoys: 6 },
  { columns: 43, rows: 27, corridor: 34, floors: 2, twins: 3, exits: 3, closedRooms: 2, decoys: 6 },
  { ...DENSEST, floors: 2 },
];
const FIRST_TURNED_LEVEL = 4;
const MOST_ROUTES = 35;
/** In all buildings together, which bounds the time that a level takes to draw. */
const FIRES_TRIED = 300;
const NAMES = ['Alder', 'Bracken', 'Cobble', 'Dunlin', 'Fennel', 'Gorse', 'Heron', 'Juniper'];
const REASONS = ['Rewiring', 'New flooring', 'Water damage', 'Repainting', 'Ceiling repairs'];

export interface Drawn {
  building: Building;
  /** Every step that can be taken today, as the two places with a space between them. */
  hops: Set<string>;
  drills: Drill[];
}

/** Those in force, and half as many that are over or still to come. */
function closuresOf(random: Random, { closed }: Maze, drills: Drill[]): Closure[] {
  const span = (from: number, until: number): Omit<Closure, 'room' | 'what'> => ({
    from: addDays(TODAY, from),
    until: addDays(TODAY, until),
    reason: random.pick(REASONS),
  });
  const open = [...new Set(drills.flatMap(({ route }) => route.slice(0, -1)))];
  const idle = random
    .shuffle(open)
    .slice(0, Math.ceil(closed.length / 2))
    .map((room): Closure => {
      const from = random.pick([random.int(-30, -16), random.int(2, 12)]);
      return { room, what: 'room', ...span(from, from + random.int(4, 14)) };
    });
  const inForce = closed.map((one) => ({
    ...one,
    ...span(random.int(-30, -1), random.int(1, 20)),
  }));
  return random.shuffle([...inForce, ...idle]);
}

function drawBuilding(
  random: Random,
  name: string,
  level: number,
  count: number,
  fires: number,
): Drawn {
  const design = DESIGNS[level - 1] ?? { ...DENSEST, floors: 3 };
  const maze = drawMaze(random, design);
  const survey = drawSurvey(random, design);
  const turned = level < FIRST_TURNED_LEVEL ? 0 : random.int(1, design.floors - 1);
  const floors = maze.cells.map((_, floor) => ({
    ...planOf(survey, maze, floor),
    isTurned: floor > 0 && floor === turned,
  }));
  const drills = chooseDrills(random, maze, count, fires);
  const register = maze.labels
    .flatMap(({ text, cell }) =>
      drills
        .filter(({ start }) => start === text)
        .map(({ fire }) => ({ room: text, floor: cell.floor, fire, route: '' })),
    )
    .sort((one, other) => one.floor - other.floor || Number(one.room) - Number(other.room));
  return {
    building: {
      name,
      scale: scaleOf(design),
      floors,
      closures: closuresOf(random, maze, drills),
      register,
    },
    hops: new Set(maze.hops.map(([from, to]) => `${from.room} ${to.room}`)),
    drills,
  };
}

/** A level's routes, shared evenly among as few buildings as can hold them. */
export function drawBuildings(random: Random, level: number): Drawn[] {
  const routes = atLevel(level, 2);
  const count = Math.ceil(routes / MOST_ROUTES);
  const fires = level > 1 ? Math.floor(FIRES_TRIED / count) : 0;
  return random
    .sample(NAMES, count)
    .sort()
    .map((name, at) =>
      drawBuilding(random, `${name} House`, level, Math.floor((routes + at) / count), fires),
    );
}
