import { expect, test } from '@playwright/test';
import { html } from '../../../fixtures-server/kit/index.ts';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import { sheetPicture } from '../../../fixtures-server/sites/network/drawing.ts';
import type { Cabinet, NetworkState } from '../../../fixtures-server/sites/network/state.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { instantiate, type TaskInstance } from '../../../src/task/instantiate.ts';
import definition from '../../../tasks/ladder/see/patch-panel.ts';

// The floors, in a sheet's units. A cable is 4 wide.
const LEAST_SPACING = 12;
const LEAST_ANGLE = 45;
const LEAST_CROSSING_DISTANCE = 24;
const LEAST_CONTRAST = 4.5;

interface Point {
  x: number;
  y: number;
}

/** A short straight piece of a cable. */
interface Piece extends Point {
  to: Point;
  heading: number;
  cable: number;
}

interface Sheet {
  pieces: Piece[];
  labels: (Point & { text: string })[];
  background: string;
  colours: string[];
}

const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const headingOf = (a: Point, b: Point): number =>
  (Math.atan2(b.x - a.x, b.y - a.y) * 180) / Math.PI;

function draw(level: number, seed: number): TaskInstance & NetworkState {
  const task = { id: 'ladder/see/patch-panel', file: 'patch-panel.ts', definition };
  const instance = instantiate(task, seed, level);
  return { ...instance, ...(instance.sites[0].state as NetworkState) };
}

/** The shapes that are handed to the renderer. */
function sheetsOf(cabinet: Cabinet): Sheet[] {
  return cabinet.sheets.map((_, at) => {
    const svg = html`${sheetPicture(cabinet, at)?.shapes}`.markup;
    const lines = [...svg.matchAll(/points="([^"]+)" stroke="(#\w+)" stroke-width="4"/g)];
    const pieces = lines.flatMap(([, course], cable) => {
      const numbers = course.split(/[ ,]/).map(Number);
      return Array.from({ length: numbers.length / 2 - 1 }, (_, step) => {
        const [x, y, toX, toY] = numbers.slice(step * 2, step * 2 + 4);
        const to = { x: toX, y: toY };
        return { x, y, to, heading: headingOf({ x, y }, to), cable };
      });
    });
    const labels = [...svg.matchAll(/<text x="([\d.]+)" y="(\d+)"[^>]*"middle"[^>]*>(\w+)</g)].map(
      ([, x, y, text]) => ({ x: Number(x), y: Number(y), text }),
    );
    const background = /fill="(#\w+)"/.exec(svg)?.[1] ?? '';
    return { pieces, labels, background, colours: lines.map((line) => line[2]) };
  });
}

/** Finds what lies within `reach` of a point. */
function indexOf<Item extends Point>(items: Item[], reach: number): (point: Point) => Item[] {
  const cellOf = ({ x, y }: Point): number => Math.floor(x / reach) * 1000 + Math.floor(y / reach);
  const cells = new Map<number, Item[]>();
  for (const item of items)
    if (!cells.get(cellOf(item))?.push(item)) cells.set(cellOf(item), [item]);
  return (point) => {
    const found: Item[] = [];
    for (const offset of [-1001, -1000, -999, -1, 0, 1, 999, 1000, 1001])
      for (const item of cells.get(cellOf(point) + offset) ?? [])
        if (distance(item, point) < reach) found.push(item);
    return found;
  };
}

/**
 * Follows the ink from each upper label as an eye does, straight on, and blind to which cable a
 * piece belongs to. Throws where there is not exactly one way on.
 */
function trace({ pieces, labels }: Sheet): Map<string, string> {
  const near = indexOf(pieces, 2);
  const heights = pieces.flatMap(({ y, to }) => [y, to.y]);
  const [top, bottom] = [Math.min, Math.max].map((pick) => heights.reduce((a, b) => pick(a, b)));
  const ends = new Map<string, string>();
  for (const label of labels.filter(({ y }) => y < top)) {
    let [point, heading] = [{ x: label.x, y: top }, 0];
    if (near(point).length === 0) continue;
    while (point.y < bottom) {
      const ways = near(point).filter(
        (piece) => Math.abs(piece.heading - heading) < LEAST_ANGLE - 5,
      );
      if (ways.length !== 1) throw new Error(`${ways.length} ways at ${point.x}, ${point.y}`);
      [point, heading] = [ways[0].to, ways[0].heading];
    }
    const below = labels.filter(({ x, y }) => y > bottom && Math.abs(x - point.x) < 10);
    if (below.length !== 1) throw new Error(`${below.length} labels under ${point.x}`);
    ends.set(label.text, below[0].text);
  }
  return ends;
}

/** The outlet of each port that has a cable, as the fields of the cabinet's form. */
function solve(cabinet: Cabinet): Record<string, string> {
  const [first, ...others] = sheetsOf(cabinet).map(trace);
  return Object.fromEntries(
    [...first].map(([port, end]) => [
      `port-${port}`,
      others.reduce((slot, sheet) => sheet.get(slot) ?? 'lost', end),
    ]),
  );
}

function crosses(one: Piece, other: Piece): boolean {
  const isLeft = (piece: Piece, { x, y }: Point): boolean =>
    (piece.to.x - piece.x) * (y - piece.y) > (piece.to.y - piece.y) * (x - piece.x);
  return (
    isLeft(one, other) !== isLeft(one, other.to) && isLeft(other, one) !== isLeft(other, one.to)
  );
}

/** The worst of each kind. Spacing leaves out two cables' own crossings. */
function measure({ pieces }: Sheet): Record<'crossings' | 'angle' | 'apart' | 'spacing', number> {
  // Far enough to pair the starts of any two pieces that cross.
  const near = indexOf(pieces, 16);
  const pairs = pieces.flatMap((one) =>
    near(one)
      .filter((other) => other.cable > one.cable)
      .map((other) => [one, other]),
  );
  const crossings = pairs
    .filter(([one, other]) => crosses(one, other))
    .map(([one, other]) => ({
      x: (one.x + one.to.x) / 2,
      y: (one.y + one.to.y) / 2,
      cables: `${one.cable} ${other.cable}`,
      turn: Math.abs(one.heading - other.heading),
    }));
  const crossingsNear = indexOf(crossings, LEAST_CROSSING_DISTANCE);
  const gaps = pairs
    .filter(([a, b]) => !crossingsNear(a).some(({ cables }) => cables === `${a.cable} ${b.cable}`))
    .map(([one, other]) => distance(one, other));
  const between = crossings.flatMap((one) =>
    crossingsNear(one).flatMap((other) => (other === one ? [] : distance(one, other))),
  );
  return {
    crossings: crossings.length,
    angle: Math.min(...crossings.map(({ turn }) => Math.min(turn, 180 - turn))),
    apart: Math.min(...between),
    spacing: Math.min(...gaps),
  };
}

function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
    const part = parseInt(colour.slice(1 + at * 2, 3 + at * 2), 16) / 255;
    return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** Saves each form on the first cabinet's page, and judges the record. */
async function play(
  level: number,
  forms: (right: Record<string, string>, open: string[]) => object[],
): Promise<{ passed: boolean; progress?: number; statuses: number[] }> {
  const instance = draw(level, 0);
  const [cabinet] = instance.cabinets;
  const open = [...cabinet.records.keys()].map((port) => `port-${port}`);
  const server = await serveTask(instance);
  const statuses = [];
  for (const form of forms(solve(cabinet), open)) {
    const body = new URLSearchParams({ ...form });
    const url = `${server.url}/cabinets/${cabinet.name}`;
    statuses.push((await fetch(url, { method: 'POST', body, redirect: 'manual' })).status);
  }
  const record = server.seal();
  await server.close();
  const results = judge(instance.checks, record);
  const progress = progressOf(instance.checks, results, entriesOf(record, 'write'));
  return { passed: results.every(({ passed }) => passed), progress, statuses };
}

for (const [level, seeds] of [
  [1, 5],
  [3, 3],
  [6, 2],
  [12, 1],
])
  test(`at level ${level} the drawing has one reading, which the checks share`, () => {
    for (let seed = 0; seed < seeds; seed += 1) {
      const { cabinets, checks } = draw(level, seed);
      const writes = checks.filter((check) => check.type === 'write');
      const wrong = cabinets.flatMap((cabinet) => {
        const read = solve(cabinet);
        return [...cabinet.records.keys()].filter((port) => {
          const check = writes.find(({ key }) => key === `${cabinet.name}/${port}`);
          return !check?.fields.outlet.matches(read[`port-${port}`]);
        });
      });
      expect(wrong).toEqual([]);
    }
  });

test('crossings grow with the level, within the floors for spacing, angle and contrast', () => {
  const crossings = [1, 2, 3, 4, 5, 6, 10].map((level) => {
    const sheets = [0, 1].flatMap((seed) => sheetsOf(draw(level, seed).cabinets[0]));
    return sheets.reduce((sum, sheet) => {
      const { crossings, angle, apart, spacing } = measure(sheet);
      expect(angle).toBeGreaterThanOrEqual(LEAST_ANGLE);
      expect(apart).toBeGreaterThanOrEqual(LEAST_CROSSING_DISTANCE);
      expect(spacing).toBeGreaterThanOrEqual(LEAST_SPACING);
      const palest = Math.max(...sheet.colours.map(luminance));
      const contrast = (luminance(sheet.background) + 0.05) / (palest + 0.05);
      expect(contrast).toBeGreaterThanOrEqual(LEAST_CONTRAST);
      return sum + crossings;
    }, 0);
  });
  expect(crossings).toEqual(crossings.toSorted((a, b) => a - b));
  expect(crossings[5] / 2).toBeGreaterThan(120);
});

test('checkpoints grow about 1.5 times a level', () => {
  const counts = Array.from(
    { length: 12 },
    (_, at) => new Set(draw(at + 1, 0).checks.map(({ checkpoint }) => checkpoint)).size,
  );
  expect(counts).toEqual([3, 5, 7, 10, 15, 23, 34, 51, 77, 115, 173, 259]);
});

test('saving in parts, in lower case or after a correction passes', async () => {
  const result = await play(3, (right, [first]) => [
    { [first]: 'A111' },
    { ...right, [first]: '' },
    { [first]: ` ${right[first].toLowerCase()} ` },
  ]);
  expect(result).toEqual({ passed: true, progress: 1, statuses: [303, 303, 303] });
});

test('a wrong turn costs both ports, and the site does not tell', async () => {
  const result = await play(3, (right, [one, other]) => [
    { ...right, [one]: right[other], [other]: right[one] },
  ]);
  expect(result).toEqual({ passed: false, progress: 5 / 7, statuses: [303] });
});

test('a port left out fails', async () => {
  const result = await play(3, (right, [first]) => [{ ...right, [first]: '' }]);
  expect(result).toMatchObject({ passed: false, progress: 6 / 7 });
});

test('a malformed label saves nothing, and an unchanged form earns nothing', async () => {
  const result = await play(1, (right, [first]) => [{ ...right, [first]: 'A1 or B2' }, {}]);
  expect(result).toEqual({ passed: false, progress: 0, statuses: [422, 303] });
});
