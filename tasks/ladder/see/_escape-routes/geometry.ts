import type {
  Floor,
  Mark,
  Point,
  Wall,
} from '../../../../fixtures-server/sites/facilities/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { groupBy } from '../../../../src/util/group-by.ts';
import type { Maze } from './maze.ts';
import { isInside, isWalled, type Cell, type Grid } from './rooms.ts';
import { bothWays, type Label } from './ways.ts';

const CELL = 30;
/** How far a corner may stray, and how far the walls bend. */
const [STRAY, BEND] = [2, 14];
/** From the outer wall to the middle of an exit's sign, clear of the door's swing. */
const SIGN = 30;
/** A cell's corners, clockwise. The side that begins at each faces north, east, south and west. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** Where a point of the grid lies on the plan. */
export type Survey = (x: number, y: number) => Point;

/** Bends the grid, alike on all floors, so that walls do not line up in rows and columns. */
export function drawSurvey(random: Random, { columns, rows }: Grid): Survey {
  const [across, down] = [random.int(0, 62) / 10, random.int(0, 62) / 10];
  const bent = (x: number, y: number): Point => ({
    x: (x - columns / 2) * CELL + BEND * Math.sin(y / 2.6 + across),
    y: (y - rows / 2) * CELL + BEND * Math.sin(x / 2.6 + down),
  });
  const stray = ({ x, y }: Point): Point => ({
    x: x + random.int(-STRAY, STRAY),
    y: y + random.int(-STRAY, STRAY),
  });
  const corners = Array.from({ length: rows + 1 }, (_, y) =>
    Array.from({ length: columns + 1 }, (_, x) => stray(bent(x, y))),
  );
  return (x, y) => corners[y]?.[x] ?? bent(x, y);
}

/** The enlargement at which a grid fills the sheet, with its signs. */
export function scaleOf({ columns, rows }: Grid): number {
  const scale = Math.min(1200 / (columns * CELL + 140), 800 / (rows * CELL + 130));
  return Math.floor(scale * 100) / 100;
}

/** The wall between two cells, such that a door in it swings into the second. */
function wallBetween(survey: Survey, from: Cell, to: Cell): Wall {
  const side = from.y < to.y ? 0 : from.x > to.x ? 1 : from.y > to.y ? 2 : 3;
  const corner = (at: number): Point => {
    const [dx, dy] = CORNERS[at % 4] ?? [0, 0];
    return survey(to.x + dx, to.y + dy);
  };
  const [start, end] = [corner(side), corner(side + 1)];
  // The hinge goes into the wider corner, where the door's leaf is clear of the next wall.
  const [near, far] = [middleOf([start, end]), middleOf([corner(side + 2), corner(side + 3)])];
  const lean = (far.x - near.x) * (end.x - start.x) + (far.y - near.y) * (end.y - start.y);
  return { from: start, to: end, isMirrored: lean > 0 };
}

function middleOf(points: Point[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

function markOf(survey: Survey, cells: Cell[], { cell, kind, text }: Label): Mark {
  const inner = !isInside(cell) && cells.find(({ around }) => around.includes(cell));
  if (!inner)
    return { kind, text, ...middleOf(CORNERS.map(([dx, dy]) => survey(cell.x + dx, cell.y + dy))) };
  const { from, to } = wallBetween(survey, inner, cell);
  const { x, y } = middleOf([from, to]);
  return { kind, text, x: x + SIGN * (cell.x - inner.x), y: y + SIGN * (cell.y - inner.y) };
}

export function planOf(survey: Survey, maze: Maze, floor: number): Omit<Floor, 'isTurned'> {
  const cells = maze.cells[floor] ?? [];
  const doors = maze.doors.filter(({ cells: [cell] }) => cell.floor === floor);
  const doorsAt = groupBy(
    doors.flatMap(({ cells: pair }) => bothWays(pair)),
    ([cell]) => cell,
  );
  const solid = cells.flatMap((cell) => {
    return cell.around
      .filter((next) => !isInside(next) || next.x > cell.x || next.y > cell.y)
      .filter((next) => isWalled(cell, next))
      .filter((next) => !doorsAt.get(cell)?.some(([, other]) => other === next))
      .map((next) => wallBetween(survey, cell, next));
  });
  const pierced = doors.map(({ cells, opening }) => ({
    ...wallBetween(survey, ...cells),
    opening,
  }));
  const labels = maze.labels.filter(({ cell }) => cell.floor === floor);
  return {
    walls: [...solid, ...pierced],
    marks: labels.map((label) => markOf(survey, cells, label)),
  };
}
