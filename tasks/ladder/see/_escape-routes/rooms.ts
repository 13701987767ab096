import type { Random } from '../../../../src/task/index.ts';

/** A square of the grid on which a floor is laid out. */
export interface Cell {
  x: number;
  y: number;
  floor: number;
  /** Empty outside the building. */
  room: string;
  /** It has room for one thing: a number, stairs or a door's swing. */
  isTaken: boolean;
  /** To the north, east, south and west. A cell outside has none. */
  around: Cell[];
  /** In a corridor or an alcove, the cell that it was dug from. */
  parent?: Cell;
}

export interface Grid {
  columns: number;
  rows: number;
  /** The most cells in a corridor, before it gets its alcoves. */
  corridor: number;
}

type Dug = Map<Cell, Cell | undefined>;

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const LEAST_CELLS = 4;

export const isInside = (cell: Cell): boolean => cell.around.length > 0;
const isVacant = (cell: Cell): boolean => isInside(cell) && !cell.room;

function layGrid({ columns, rows }: Grid, floor: number): Cell[] {
  const cellAt = (x: number, y: number): Cell => ({
    x,
    y,
    floor,
    room: '',
    isTaken: false,
    around: [],
  });
  const lines = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => cellAt(x, y)),
  );
  for (const cell of lines.flat())
    cell.around = STEPS.map(([dx, dy]) => {
      const [x, y] = [cell.x + dx, cell.y + dy];
      return lines[y]?.[x] ?? cellAt(x, y);
    });
  return lines.flat();
}

/** Whether a wall stands between two neighbours. A corridor that doubles back has one to itself. */
export function isWalled(one: Cell, other: Cell): boolean {
  if (one.room !== other.room) return true;
  return !!(one.parent ?? other.parent) && one.parent !== other && other.parent !== one;
}

/** It winds, and where it runs into a corner it goes back and branches. Gives each cell's parent. */
function corridorFrom(random: Random, start: Cell, length: number): Dug {
  const dug: Dug = new Map([[start, undefined]]);
  let head: Cell | undefined = start;
  while (head && dug.size < length) {
    const behind: Cell | undefined = dug.get(head);
    const straightOn: Cell | undefined = head.around[behind?.around.indexOf(head) ?? 0];
    const ways: Cell[] = head.around.filter((next) => isVacant(next) && !dug.has(next));
    if (ways.length === 0) {
      head = behind;
      continue;
    }
    const next: Cell = random.pick([...ways, ...ways.filter((way) => way === straightOn)]);
    dug.set(next, head);
    head = next;
  }
  return dug;
}

/** As much of a small rectangle as is vacant and in one piece. */
function officeFrom(random: Random, start: Cell): Dug {
  const [width, height] = [random.int(2, 3), random.int(2, 3)];
  const fits = ({ x, y }: Cell): boolean =>
    x >= start.x && x < start.x + width && y >= start.y && y < start.y + height;
  const cells = new Set([start]);
  for (const cell of cells)
    for (const next of cell.around) if (isVacant(next) && fits(next)) cells.add(next);
  return new Map([...cells].map((cell) => [cell, undefined]));
}

/** A floor's cells, row by row, divided into offices and corridors. It uses up some of `numbers`. */
export function divideFloor(random: Random, grid: Grid, floor: number, numbers: string[]): Cell[] {
  const cells = layGrid(grid, floor);
  for (const start of random.shuffle(cells)) {
    if (start.room) continue;
    const isOffice = random.int(0, grid.corridor) < 3;
    const dug = isOffice
      ? officeFrom(random, start)
      : corridorFrom(random, start, random.int(Math.ceil(grid.corridor / 2), grid.corridor));
    if (dug.size < Math.max(LEAST_CELLS, isOffice ? 0 : grid.corridor / 4)) continue;
    const room = numbers.pop() ?? '';
    for (const [cell, parent] of dug) Object.assign(cell, { room, parent });
  }
  // What is left over becomes the alcoves of its neighbours.
  const settled = random.shuffle(cells.filter(({ room }) => room));
  for (const cell of settled)
    for (const next of cell.around.filter(isVacant)) {
      Object.assign(next, { room: cell.room, parent: cell });
      settled.push(next);
    }
  return cells;
}
