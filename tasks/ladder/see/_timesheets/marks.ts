import {
  cornerOf,
  DAYS,
  GRID,
  type Cell,
  type Point,
  type Timesheet,
} from '../../../../fixtures-server/sites/payroll/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { isWithin, type Disc } from './geometry.ts';
import { CLEARANCE, Paper, type Hand } from './paper.ts';

/** From 2 to 9.75, in quarters. */
export const HOURS = Array.from({ length: 32 }, (_, at) => 2 + at / 4);

/** A cell's left half holds its figure and the red marks, and its right half an arrow's end. */
const FIGURE = { x: 20, y: 22, radius: 16 };
const RED_MARKS = { x: 20, y: 18, radius: 21 };
const END = { x: 56, y: 18, radius: CLEARANCE };
/** How far an arrow's tip may stray from there, with its whole head still in the cell. */
const SLACK = { x: 8, y: 6 };

const MOST_TAILS_TRIED = 20;
/** The margin has room for no more. */
const MOST_NOTES = 9;

const { left, top, width, height } = GRID;
const COLUMNS = DAYS.length;

function discIn({ row, column }: Cell, { x, y, radius }: Disc): Disc {
  return { x: left + column * width + x, y: top + row * height + y, radius };
}

/**
 * Marks up a sheet as its foreman would. A mark changes only a cell that no earlier mark has changed
 * or drawn on, so chains never loop. No line touches a figure that must be read, and a mark for which
 * there is no room is left out.
 */
export class Foreman {
  /** The final hours of each cell that a mark changes or draws on. */
  readonly #settled = new Map<Cell, number>();
  readonly #withEnd = new Set<Cell>();
  readonly #random: Random;
  readonly #sheet: Timesheet;
  readonly #hand: Hand;
  readonly #paper: Paper;

  constructor(random: Random, sheet: Timesheet, hand: Hand) {
    this.#random = random;
    this.#sheet = sheet;
    this.#hand = hand;
    const end = cornerOf({ row: sheet.workers.length, column: COLUMNS });
    this.#paper = new Paper(random, [{ x: left, y: top }, end]);
  }

  correct(isStet: boolean): void {
    const cell = this.#claim(this.#sheet.cells);
    if (!cell) return;
    cell.correction = this.#otherThan(cell.clocked);
    cell.isStet = isStet;
    this.#settled.set(cell, isStet ? cell.clocked : cell.correction);
  }

  /** Under the end of an arrow, which may or may not change the cell there. */
  ditto(): void {
    const { cells } = this.#sheet;
    const below = [...this.#withEnd].flatMap((end) => cells[cells.indexOf(end) + COLUMNS] ?? []);
    const cell = this.#claim(below);
    const source = cell && cells[cells.indexOf(cell) - COLUMNS];
    if (!cell || !source) return;
    cell.correction = 'ditto';
    this.#change(cell, this.hoursOf(source));
  }

  note(isStruck: boolean): void {
    if (this.#sheet.notes.length === MOST_NOTES) return;
    const cell = this.#claim(this.#sheet.cells);
    if (!cell) return;
    const source = this.#random.pick([...this.#settled.keys()]);
    const from = this.hoursOf(source);
    const hours = this.#random.pick(HOURS.filter((to) => to !== from && Math.abs(to - from) < 2));
    const note = { cell, source, more: hours - from, isStruck };
    this.#sheet.notes.splice(this.#random.int(0, this.#sheet.notes.length), 0, note);
    this.#change(cell, hours);
    if (isStruck) this.#settled.set(cell, cell.clocked);
  }

  arrow(kind: 'copy' | 'swap' | 'crossed out'): void {
    const [random, paper, settled] = [this.#random, this.#paper, this.#settled];
    const isSwap = kind === 'swap';
    const free = this.#sheet.cells.filter(
      (cell) =>
        !this.#withEnd.has(cell) &&
        paper.isClear(discIn(cell, FIGURE)) &&
        paper.isClear(discIn(cell, END)),
    );
    const isChained = !isSwap && random.int(0, 2) > 0;
    const tails = [
      ...random.shuffle(free.filter((cell) => isChained && settled.has(cell))),
      ...random.shuffle(free.filter((cell) => !settled.has(cell))),
    ];
    for (const [tried, tail] of tails.slice(0, MOST_TAILS_TRIED).entries()) {
      // On a crowded sheet, a shorter arrow is better than none.
      const hand = { ...this.#hand, length: this.#hand.length * (1 - tried / 25) };
      const start = discIn(tail, END);
      const mayEnd = (course: Point[]): boolean => {
        const tip = course.at(-1) ?? start;
        const cell = this.#endAt(tip);
        if (!cell || settled.has(cell) || isWithin(tip, start, hand.length / 6)) return false;
        // Only a copy makes the printed figure at its head needless.
        if (kind === 'copy') return true;
        const figure = discIn(cell, FIGURE);
        return (
          paper.isClear(figure) && !course.some((point) => isWithin(point, figure, figure.radius))
        );
      };
      const course = paper.wander(start, discIn(tail, FIGURE), hand, mayEnd);
      const head = this.#endAt(course?.at(-1) ?? start);
      if (!course || !head) continue;

      for (const cell of kind === 'copy' ? [tail] : [tail, head])
        paper.reserve(discIn(cell, FIGURE));
      const cross = kind === 'crossed out' ? this.#cross(course) : undefined;
      this.#sheet.arrows.push({ course, isSwap, cross });
      this.#withEnd.add(tail).add(head);
      this.#change(head, this.hoursOf(tail));
      settled.set(tail, isSwap ? head.clocked : this.hoursOf(tail));
      if (cross) settled.set(head, head.clocked);
      return;
    }
  }

  hoursOf(cell: Cell): number {
    return this.#settled.get(cell) ?? cell.clocked;
  }

  /** Well away from both ends, and from any figure, which it would seem to strike out. */
  #cross(course: Point[]): Point | undefined {
    const cross = this.#random
      .shuffle(course.slice(15, -15))
      .find(
        (point) => this.#endAt(point) && this.#paper.hasOneLine({ ...point, radius: CLEARANCE }),
      );
    if (cross) this.#paper.reserve({ ...cross, radius: CLEARANCE });
    return cross;
  }

  /** The cell in which an arrow may end at this point of the grid. */
  #endAt({ x, y }: Point): Cell | undefined {
    if (Math.abs(((x - left) % width) - END.x) > SLACK.x) return undefined;
    if (Math.abs(((y - top) % height) - END.y) > SLACK.y) return undefined;
    return this.#sheet.cells[
      Math.floor((y - top) / height) * COLUMNS + Math.floor((x - left) / width)
    ];
  }

  /** One of these cells that has room for the red pen. */
  #claim(cells: Cell[]): Cell | undefined {
    const cell = this.#random
      .shuffle(cells)
      .find((own) => !this.#settled.has(own) && this.#paper.isClear(discIn(own, RED_MARKS)));
    if (cell) this.#paper.reserve(discIn(cell, RED_MARKS));
    return cell;
  }

  /** Nothing depends on the cell yet, so its printed figure may give way. */
  #change(cell: Cell, hours: number): void {
    if (cell.clocked === hours) cell.clocked = this.#otherThan(hours);
    this.#settled.set(cell, hours);
  }

  #otherThan(hours: number): number {
    return this.#random.pick(HOURS.filter((other) => other !== hours));
  }
}
