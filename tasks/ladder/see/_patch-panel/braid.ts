import {
  pitchOf,
  SHEET,
  socketX,
  type Point,
} from '../../../../fixtures-server/sites/network/state.ts';
import type { Random } from '../../../../src/task/index.ts';

// Cables hang in a braid. There is a lane under each socket, and in each row the lanes meet in
// pairs, where two cables either cross or bend away from each other. So no two can run together,
// touch or cross at a shallow angle, and no draw has to be rejected.

/** A row's height, as a share of the distance between lanes. It sets the angle of a crossing. */
const ROW_SHAPE = 0.8;
const CROSSING_PERCENT = 68;
/** The straight piece at each plug. */
const BOOT = 10;
const POINT_EVERY = 4;

/** For each row: the lane in which a cable leaves it, by the lane in which it came. */
function drawRows(random: Random, lanes: number): number[][] {
  const count = Math.round((SHEET.bottom - SHEET.top) / (ROW_SHAPE * pitchOf(lanes)));
  return Array.from({ length: count }, (_, row) => {
    const next = Array.from({ length: lanes }, (_, lane) => lane);
    for (let lane = row % 2; lane + 1 < lanes; lane += 2)
      if (random.int(1, 100) <= CROSSING_PERCENT) next.splice(lane, 2, lane + 1, lane);
    return next;
  });
}

/** Bends the whole braid gently, so that it has no rows or diagonals to count along. */
function drawSlack(random: Random): (point: Point) => Point {
  const phase = (): number => random.int(0, 628) / 100;
  const [across, along] = [phase(), phase()];
  return ([x, y]) => {
    const share = Math.sin((Math.PI * (y - SHEET.top)) / (SHEET.bottom - SHEET.top));
    return [
      x + 18 * share * Math.sin(y / 85 + x / 170 + across),
      y + 22 * share * Math.sin(x / 105 - y / 210 + along),
    ];
  };
}

/** A smooth line through the lane that a cable has before each row, and after the last. */
function courseThrough(visited: number[], lanes: number): Point[] {
  const rows = visited.length - 1;
  const height = (SHEET.bottom - SHEET.top - 2 * BOOT) / rows;
  const steps = Math.ceil(height / POINT_EVERY);
  // In lanes a row: it heads for the lane that it meets next, and is upright at a plug.
  const slopes = visited.map((lane, row) => (row % rows === 0 ? 0 : (lane + row) % 2 ? -1 : 1));
  const points: Point[] = [];
  for (const [row, from] of visited.entries()) {
    const [to, entry = 0, exit = 0] = [visited[row + 1], slopes[row], slopes[row + 1]];
    for (let step = 0; step < (to === undefined ? 1 : steps); step += 1) {
      const t = step / steps;
      const shift = ((to ?? from) - from) * t * t * (3 - 2 * t);
      const bend = t * (1 - t) * (entry * (1 - t) - exit * t);
      points.push([socketX(from + shift + bend, lanes), SHEET.top + BOOT + (row + t) * height]);
    }
  }
  return points;
}

export interface Strand {
  points: Point[];
  /** The lane in which it reaches the foot of the sheet. */
  end: number;
}

/** Draws one sheet's braid. The result gives the course of a cable that begins in a lane. */
export function drawBraid(random: Random, lanes: number): (start: number) => Strand {
  const rows = drawRows(random, lanes);
  const slack = drawSlack(random);
  return (start) => {
    let end = start;
    const visited = [start, ...rows.map((next) => (end = next[end] ?? end))];
    const points: Point[] = [
      [socketX(start, lanes), SHEET.top],
      ...courseThrough(visited, lanes).map(slack),
      [socketX(end, lanes), SHEET.bottom],
    ];
    return { points, end };
  };
}
