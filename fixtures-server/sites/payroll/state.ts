import { addDays, dayFormat, TODAY } from '../../kit/calendar.ts';

export interface Point {
  x: number;
  y: number;
}

/** One worker's day. */
export interface Cell {
  row: number;
  column: number;
  /** The hours that the time clock printed. */
  clocked: number;
  /** What the red pen wrote over the struck-out figure. */
  correction?: number | 'ditto';
  /** Dots under the figure take the correction back. */
  isStet?: boolean;
  /** The hours that were typed in, if any. */
  entered?: number;
}

export interface Arrow {
  /** From its tail to its head. */
  course: Point[];
  isSwap: boolean;
  /** Where it is crossed out. */
  cross?: Point;
}

/** It gives `cell` the hours of `source`, and so many `more`. */
export interface MarginNote {
  cell: Cell;
  source: Cell;
  more: number;
  isStruck: boolean;
}

export interface Timesheet {
  crew: string;
  foreman: string;
  /** Family names, one for each row. */
  workers: string[];
  /** Row by row. */
  cells: Cell[];
  arrows: Arrow[];
  /** Numbered from 1. */
  notes: MarginNote[];
  /** By how many degrees the paper was turned in the scanner. */
  skew: number;
}

export interface PayrollState {
  timesheets: Timesheet[];
}

const weekday = dayFormat('en-GB', { weekday: 'short' });

/** The last two weeks, without their Sundays. */
export const DAYS = [0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12].map((at) => {
  const day = addDays(TODAY, at - 14);
  return `${weekday(day)} ${Number(day.slice(8))}`;
});

export const PERIOD = '1 to 13 March 2027';

export const SCAN = { width: 1200, height: 800 };

/** Where the first cell begins, and the size of each. */
export const GRID = { left: 132, top: 104, width: 74, height: 36 };

export function cornerOf({ row, column }: Pick<Cell, 'row' | 'column'>): Point {
  return { x: GRID.left + column * GRID.width, y: GRID.top + row * GRID.height };
}

/** Such as "Loxwell, Tue 9". */
export function nameOf({ workers }: Pick<Timesheet, 'workers'>, { row, column }: Cell): string {
  return `${workers[row]}, ${DAYS[column]}`;
}
