import type { Point } from '../../../../fixtures-server/sites/payroll/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { Buckets, isInAny, isWithin, type Disc } from './geometry.ts';

/** Lines that come closer than this cross, at 30 degrees or more, and only two at a time. */
const SPACING = 4.5;
const MOST_COSINE = Math.cos(Math.PI / 6);
/** Lines that come closer than this, and do not cross, run side by side. */
const ALONGSIDE = 8;
/** No other line comes this close to an arrow's end or cross. */
export const CLEARANCE = 13;

/** A line is a chain of arcs. Each has so many steps, and turns by so many radians with each. */
const STEP = 4;
const STEPS_IN_ARC = 6;
const TURNS = [-0.15, -0.08, -0.025, 0.025, 0.08, 0.15].map((angle) => ({
  angle,
  cos: Math.cos(angle),
  sin: Math.sin(angle),
}));
type Turn = (typeof TURNS)[number];
const MOST_FORKS = 90;
/** No turn is tight enough for a line to meet itself within so many steps. */
const OWN_STEPS = 20;

/** A point of a line, with its direction as a unit vector. `serial` counts the steps of all lines. */
interface Ink extends Point {
  dx: number;
  dy: number;
  serial: number;
}

export interface Hand {
  /** How far the pen goes before an arrow may end. Dead ends count, so a crowded sheet takes no longer. */
  length: number;
  /** From 0 to 1: how much a line seeks to run beside others, which makes them easy to mix up. */
  tangle: number;
}

/** The ruled part of a sheet, between two corners. It knows where there is ink, and keeps new ink legible. */
export class Paper {
  readonly #ink = new Buckets<Ink>();
  readonly #reserved = new Buckets<Disc>();
  readonly #random: Random;
  readonly #corners: [Point, Point];
  #steps = 0;

  constructor(random: Random, corners: [Point, Point]) {
    this.#random = random;
    this.#corners = corners;
  }

  isClear(disc: Disc): boolean {
    const isIn = (ink: Ink): boolean => isWithin(ink, disc, disc.radius);
    return !this.#ink.around(disc, disc.radius - ALONGSIDE).some((inks) => inks.some(isIn));
  }

  /** Whether no more than one stretch of one line comes into the disc. */
  hasOneLine(disc: Disc): boolean {
    const near = this.#ink.around(disc, disc.radius - ALONGSIDE).flat();
    const serials = near.filter((ink) => isWithin(ink, disc, disc.radius)).map((ink) => ink.serial);
    return Math.max(...serials) - Math.min(...serials) < OWN_STEPS;
  }

  /** Keeps later lines away. */
  reserve(disc: Disc): void {
    this.#reserved.add(disc, disc.radius);
  }

  /** Draws a winding line until it may end. It backs out of dead ends, and gives up after so many. */
  wander(
    start: Point,
    avoided: Disc,
    hand: Hand,
    mayEnd: (course: Point[]) => boolean,
  ): Point[] | undefined {
    const heading = (this.#random.int(0, 359) * Math.PI) / 180;
    const first = {
      x: start.x,
      y: start.y,
      dx: Math.cos(heading),
      dy: Math.sin(heading),
      serial: this.#steps,
    };
    const course = [first];
    let forks = 0;

    const goOn = (from: Ink, lastTurn: number): boolean => {
      if (++forks > MOST_FORKS) return false;
      const steps = course.length;
      const own = withinArcOf(from, course);
      const discs = [avoided];
      if (own[0] === first) discs.push({ x: first.x, y: first.y, radius: CLEARANCE });
      const wanted = lastTurn * 0.4 + this.#random.int(-70, 70) / 1000;
      const arcs = [];
      for (const turn of TURNS) {
        const company = this.#companyOn(from, turn, own, discs);
        if (company < 0) continue;
        arcs.push({ turn, appeal: (hand.tangle * company) / 25 - Math.abs(turn.angle - wanted) });
      }
      for (const { turn } of arcs.sort((a, b) => b.appeal - a.appeal)) {
        course.length = steps;
        let ink = from;
        while (course.length < steps + STEPS_IN_ARC) {
          const next = (ink = advance(copyOf(ink), turn));
          course.push(next);
          if (forks * STEPS_IN_ARC * STEP < hand.length || !mayEnd(course)) continue;
          const isAlone = !own.some((earlier) => isWithin(earlier, next, CLEARANCE));
          if (isAlone && this.isClear({ x: next.x, y: next.y, radius: CLEARANCE })) return true;
        }
        if (goOn(ink, turn.angle)) return true;
      }
      return false;
    };

    if (!goOn(first, 0)) return undefined;
    this.#steps += course.length;
    for (const ink of course) this.#ink.add(ink, ALONGSIDE);
    for (const { x, y } of [first, ...course.slice(-1)]) this.reserve({ x, y, radius: CLEARANCE });
    return course.map(({ x, y }) => ({ x, y }));
  }

  /** How many steps of this arc run beside another line, or -1 if there is no room for it. */
  #companyOn(from: Ink, turn: Turn, own: Ink[], discs: Disc[]): number {
    const [first, last] = this.#corners;
    const pen = copyOf(from);
    let company = 0;
    for (let step = 0; step < STEPS_IN_ARC; step += 1) {
      const { x, y, dx, dy } = advance(pen, turn);
      if (x < first.x || y < first.y || x > last.x || y > last.y) return -1;
      if (isInAny(x, y, discs) || isInAny(x, y, this.#reserved.at(x, y))) return -1;

      const others = this.#ink.at(x, y);
      let crossed: number | undefined;
      let isBeside = false;
      for (let at = 0; at < others.length + own.length; at += 1) {
        const other = (at < others.length ? others[at] : own[at - others.length]) as Ink;
        const square = (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y);
        if (square >= ALONGSIDE * ALONGSIDE) continue;
        const isParallel = Math.abs(other.dx * dx + other.dy * dy) > MOST_COSINE;
        isBeside ||= isParallel;
        if (square >= SPACING * SPACING) continue;
        crossed ??= other.serial;
        if (isParallel || Math.abs(other.serial - crossed) > OWN_STEPS) return -1;
      }
      if (isBeside) company += 1;
    }
    return company;
  }
}

/** Moves the pen one step. It does so in place, since most steps are only tried. */
function advance(pen: Ink, { cos, sin }: Turn): Ink {
  const { dx, dy } = pen;
  pen.dx = dx * cos - dy * sin;
  pen.dy = dx * sin + dy * cos;
  pen.x += STEP * pen.dx;
  pen.y += STEP * pen.dy;
  pen.serial += 1;
  return pen;
}

/** The earlier points of a line that its next arc could come near. */
function withinArcOf(from: Ink, course: Ink[]): Ink[] {
  const found = [];
  for (let at = 0; at < course.length - OWN_STEPS;) {
    const ink = course[at] ?? from;
    const beyond =
      Math.sqrt((ink.x - from.x) ** 2 + (ink.y - from.y) ** 2) - STEP * STEPS_IN_ARC - CLEARANCE;
    if (beyond <= 0) found.push(ink);
    // The line cannot get back any sooner.
    at += Math.max(1, Math.ceil(beyond / STEP));
  }
  return found;
}

/** Several times faster than a spread. */
function copyOf({ x, y, dx, dy, serial }: Ink): Ink {
  return { x, y, dx, dy, serial };
}
