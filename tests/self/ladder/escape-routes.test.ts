import { expect, test } from '@playwright/test';
import { html, TODAY } from '../../../fixtures-server/kit/index.ts';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import { floorPicture } from '../../../fixtures-server/sites/facilities/drawing.ts';
import type { Building, FacilitiesState } from '../../../fixtures-server/sites/facilities/state.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { instantiate, type TaskInstance } from '../../../src/task/instantiate.ts';
import definition from '../../../tasks/ladder/see/escape-routes.ts';

// The floors, in a plan's units, before it is scaled to the sheet. An opening is 16 wide, a wall 3.4 thick, and a number 20 wide.
const LEAST_SCALE = 0.7;
const LEAST_WALL = 24;
const LEAST_CLEARANCE = 11;
const LEAST_LEAF_CLEARANCE = 2.5;
const LEAST_STAIRS_DISTANCE = 120;

/** The side of a square when a sheet is flooded, and the squares to a row. */
const [PIXEL, ROW] = [4, 420];

interface Point {
  x: number;
  y: number;
}

interface Wall extends Point {
  half: number;
  angle: number;
  symbol: string;
  /** How far along it a door's hinge is. */
  hinge: number;
}

interface Sheet {
  scale: number;
  walls: Wall[];
  marks: (Point & { text: string })[];
  /** 1 if north is at the top, and else -1. */
  north: number;
  /** The label of the area around a point. Outside, that of an exit nearby, if there is one. */
  placeAt: (point: Point) => string;
  /** For each wall, the places behind it and on the side to which its door swings. */
  sides: string[][];
}

type Slip = 'one-way' | 'locked' | 'window' | 'room' | 'stairs' | 'north' | 'fire';

const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

function beside({ x, y, angle }: Wall, along: number, across: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + along * cos - across * sin, y: y + along * sin + across * cos };
}

function drawAfresh(level: number, seed: number): TaskInstance & FacilitiesState {
  const task = { id: 'ladder/see/escape-routes', file: 'escape-routes.ts', definition };
  const instance = instantiate(task, seed, level);
  return { ...instance, ...(instance.sites[0].state as FacilitiesState) };
}

const instances = new Map<string, ReturnType<typeof drawAfresh>>();

function draw(level: number, seed: number): TaskInstance & FacilitiesState {
  const instance = instances.get(`${level} ${seed}`) ?? drawAfresh(level, seed);
  instances.set(`${level} ${seed}`, instance);
  return instance;
}

/** Tells a symbol by its ink, as the key does. */
function symbolOf(ink: string): string {
  if (ink.includes('fill=')) return 'one-way';
  if (ink.includes(' A')) return ink.includes(' H') ? 'locked' : 'open';
  return ink.includes(' H') ? 'window' : ink && 'open';
}

/** Floods each numbered area up to its walls. Throws if one has two numbers. */
function flood(walls: Wall[], marks: Sheet['marks']): Sheet['placeAt'] {
  const pixelOf = ({ x, y }: Point): number =>
    Math.floor((y + 560) / PIXEL) * ROW + Math.floor((x + 840) / PIXEL);
  const areas = new Array<string>(ROW * 280).fill('');
  for (const wall of walls)
    for (let along = -wall.half; along <= wall.half; along += 1)
      areas[pixelOf(beside(wall, along, 0))] = 'wall';
  for (const mark of marks.filter(({ text }) => /^\d/.test(text))) {
    if (areas[pixelOf(mark)]) throw new Error(`${mark.text} stands in ${areas[pixelOf(mark)]}`);
    const queue = [pixelOf(mark)];
    for (const pixel of queue)
      if (areas[pixel] === '') {
        areas[pixel] = mark.text;
        queue.push(pixel - 1, pixel + 1, pixel - ROW, pixel + ROW);
      }
  }
  const exits = marks.filter(({ text }) => text.startsWith('E'));
  return (point) => {
    const place = areas[pixelOf(point)];
    if (place === 'wall') throw new Error(`no room to stand at ${point.x}, ${point.y}`);
    return place || (exits.find((exit) => distance(exit, point) < 30)?.text ?? '');
  };
}

/** Reads the shapes that are handed to the renderer. */
function readSheets(building: Building): Sheet[] {
  return building.floors.map((_, at) => {
    const svg = html`${floorPicture(building, at)?.shapes}`.markup;
    const walls = [
      ...svg.matchAll(
        /translate\((\S+) (\S+)\) rotate\((\S+)\)([^>]*)><path d="M-([\d.]+)[^>]*>(.*?)<\/g>/g,
      ),
    ].map(([, x, y, degrees, rest, half, ink]) => ({
      x: Number(x),
      y: Number(y),
      half: Number(half),
      angle: (Number(degrees) * Math.PI) / 180,
      symbol: symbolOf(ink),
      hinge: rest.includes('scale(-1') ? 8 : -8,
    }));
    const marks = [...svg.matchAll(/translate\((\S+) (\S+)\)">.*?>(\w+)<\/text>/g)].map(
      ([, x, y, text]) => ({ x: Number(x), y: Number(y), text }),
    );
    const north = Math.sign(Number(/ l-9,(\S+)/.exec(svg)?.[1]));
    const scale = Number(/scale\((\S+)\)/.exec(svg)?.[1]);
    const placeAt = flood(walls, marks);
    const sides = walls.map((wall) => [-7, 7].map((across) => placeAt(beside(wall, 0, across))));
    return { scale, walls, marks, north, placeAt, sides };
  });
}

const readings = new Map<Building, Sheet[]>();

function sheetsOf(building: Building): Sheet[] {
  const sheets = readings.get(building) ?? readSheets(building);
  readings.set(building, sheets);
  return sheets;
}

/** The steps that a reader sees, who may overlook one kind of detail. */
function hopsOf({ closures }: Building, sheets: Sheet[], slip?: Slip): string[][] {
  const closed = (kind: string): string[] =>
    closures
      .filter(
        ({ what, from, until }) =>
          what === kind && what !== slip && from <= TODAY && TODAY <= until,
      )
      .map(({ room }) => room);
  const doors = sheets.flatMap(({ walls, sides }) =>
    sides.flatMap((hop, at) => {
      const { symbol } = walls[at];
      if (symbol === 'open' || symbol === slip) return [hop, hop.toReversed()];
      return symbol === 'one-way' ? [hop] : [];
    }),
  );
  const stairs = sheets.slice(1).flatMap((upper, at) => {
    const lower = sheets[at];
    const turn = slip === 'north' ? 1 : upper.north * lower.north;
    return upper.marks
      .filter(({ text }) => text === 'DN')
      .flatMap((top) => {
        const below = { x: turn * top.x, y: turn * top.y };
        const feet = lower.marks.filter(
          (mark) => mark.text === 'UP' && distance(mark, below) < (slip === 'north' ? 70 : 1),
        );
        if (feet.length !== 1) throw new Error(`${feet.length} flights under ${top.x}, ${top.y}`);
        const hop = [upper.placeAt(top), lower.placeAt(feet[0])];
        return hop.some((room) => closed('stairs').includes(room)) ? [] : [hop, hop.toReversed()];
      });
  });
  const shut = closed('room');
  return [...doors, ...stairs].filter(([from, to]) => !from.startsWith('E') && !shut.includes(to));
}

function shortestRoute(start: string, hops: string[][]): string[] {
  const routes = new Map([[start, [start]]]);
  for (const [here, route] of routes) {
    if (here.startsWith('E')) return route;
    for (const [from, to] of hops)
      if (from === here && !routes.has(to)) routes.set(to, [...route, to]);
  }
  return [];
}

/** The steps that keep clear of a fire. A careless reader misses a neighbour with one piece of wall. */
function clearOf(
  fire: string | undefined,
  hops: string[][],
  sheets: Sheet[],
  slip?: Slip,
): string[][] {
  const near = sheets.flatMap(({ sides }) =>
    sides.filter(([a, b]) => a === fire || b === fire).flat(),
  );
  const barred = new Set(
    slip === 'fire' ? near.filter((room, at) => near.indexOf(room) < at) : near,
  );
  return hops.filter(([from]) => !barred.has(from));
}

function solve(building: Building, slip?: Slip): string[][] {
  const sheets = sheetsOf(building);
  const hops = hopsOf(building, sheets, slip);
  return building.register.map(({ room, fire }) =>
    shortestRoute(room, clearOf(fire, hops, sheets, slip)),
  );
}

function accepts({ checks }: TaskInstance, { name }: Building, route: string[]): boolean {
  return checks.some(
    (check) =>
      check.type === 'write' &&
      check.key === `${name}/${route[0]}` &&
      check.fields.route.matches(route.join(' ')),
  );
}

/** Saves each list of routes in the register of level 3, and judges the record. */
async function play(
  forms: (right: string[][]) => string[][],
): Promise<{ passed: boolean; progress?: number; statuses: number[] }> {
  const instance = drawAfresh(3, 0);
  const [building] = instance.buildings;
  const server = await serveTask(instance);
  const path = /href="(\/buildings\/[^"]+)"/.exec(await (await fetch(server.url)).text())?.[1];
  const statuses = [];
  for (const form of forms(solve(building))) {
    const body = new URLSearchParams(
      form.map((route, at) => [`room-${building.register[at].room}`, route]),
    );
    const reply = await fetch(`${server.url}${path}`, { method: 'POST', body, redirect: 'manual' });
    statuses.push(reply.status);
  }
  const record = server.seal();
  await server.close();
  const results = judge(instance.checks, record);
  const progress = progressOf(instance.checks, results, entriesOf(record, 'write'));
  return { passed: results.every(({ passed }) => passed), progress, statuses };
}

for (const [level, seeds] of [
  [1, 5],
  [3, 2],
  [6, 2],
  [12, 1],
])
  test(`at level ${level} the plans show a route from each room, which the checks accept`, () => {
    for (let seed = 0; seed < seeds; seed += 1) {
      const instance = draw(level, seed);
      const refused = instance.buildings
        .slice(-1)
        .flatMap((building) =>
          solve(building).filter((route) => !accepts(instance, building, route)),
        );
      expect(refused).toEqual([]);
    }
  });

test('the checks accept a detour by any step that the plans show, and by no other', () => {
  const instance = draw(3, 1);
  const [building] = instance.buildings;
  const sheets = sheetsOf(building);
  const all = hopsOf(building, sheets);
  const wrong = building.register.flatMap(({ room, fire }) => {
    const hops = clearOf(fire, all, sheets);
    const onward = [...new Set(all.flat())].map((place) => shortestRoute(place, all));
    const route = shortestRoute(room, hops);
    const shown = new Set(hops.map(String));
    const isShown = (places: string[]): boolean =>
      places.slice(1).every((to, at) => to === places[at] || shown.has(`${places[at]},${to}`));
    return route
      .flatMap((_, at) =>
        onward
          .filter(({ length }) => length > 0)
          .map((rest) => [...route.slice(0, at + 1), ...rest]),
      )
      .filter((detour) => accepts(instance, building, detour) !== isShown(detour));
  });
  expect(wrong).toEqual([]);
});

for (const slip of ['one-way', 'locked', 'window', 'room', 'stairs', 'north', 'fire'] as const)
  test(`overlooking "${slip}" leads to an exit by a route that fails`, () => {
    const isMisled = [0, 1, 2].some((seed) => {
      const instance = draw(6, seed);
      const [building] = instance.buildings;
      return solve(building, slip).some(
        (route) => route.length > 0 && !accepts(instance, building, route),
      );
    });
    expect(isMisled).toBe(true);
  });

test('plans grow with the level, within the floors for size and spacing', () => {
  const sizes = [1, 2, 3, 4, 5, 6].map((level) => {
    const sheets = sheetsOf(draw(level, 0).buildings[0]);
    for (const { scale, walls, marks } of sheets) {
      const stairs = marks.filter(({ text }) => /UP|DN/.test(text));
      const between = stairs.flatMap((one, at) =>
        stairs.slice(0, at).map((other) => distance(one, other)),
      );
      const swings = walls
        .filter(({ symbol }) => /one-way|locked/.test(symbol))
        .map((wall) => beside(wall, 0, 8));
      const leaves = walls
        .filter(({ symbol }) => /one-way|locked/.test(symbol))
        .map((wall) => beside(wall, wall.hinge, 16));
      const leafGaps = leaves.flatMap((tip) =>
        walls
          .filter((wall) => distance(wall, tip) < 14)
          .map(({ x, y, angle }) =>
            Math.abs((tip.y - y) * Math.cos(angle) - (tip.x - x) * Math.sin(angle)),
          ),
      );
      const obstacles = [...walls, ...swings];
      const clearances = marks.map((mark) =>
        Math.min(...obstacles.map((other) => distance(mark, other))),
      );
      const overhang = marks.map(({ x, y }) =>
        Math.max((Math.abs(x) + 12) * scale - 600, (Math.abs(y) + 7) * scale - 400),
      );
      expect(scale).toBeGreaterThanOrEqual(LEAST_SCALE);
      expect(2 * Math.min(...walls.map(({ half }) => half))).toBeGreaterThanOrEqual(LEAST_WALL);
      expect(Math.min(...clearances)).toBeGreaterThanOrEqual(LEAST_CLEARANCE);
      expect(Math.min(...leafGaps)).toBeGreaterThanOrEqual(LEAST_LEAF_CLEARANCE);
      expect(Math.min(...between)).toBeGreaterThanOrEqual(LEAST_STAIRS_DISTANCE);
      expect(Math.max(...overhang)).toBeLessThan(0);
    }
    return sheets.flatMap(({ walls }) => walls).length;
  });
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
});

test('checkpoints grow about 1.5 times a level', () => {
  const counts = [1, 2, 3, 4, 5, 6, 12].map(
    (level) => new Set(draw(level, 0).checks.map(({ checkpoint }) => checkpoint)).size,
  );
  expect(counts).toEqual([2, 3, 5, 7, 10, 15, 173]);
});

test('any usual spelling passes, and so does a correction', async () => {
  const result = await play(([a, b, c, d, e]) => [
    ['no idea'],
    [
      a.join(' → '),
      b.join('-').toLowerCase(),
      c.slice(1).join(','),
      d
        .map((place) => (place.startsWith('E') ? `exit ${place.slice(1)}` : `Room ${place}`))
        .join('; '),
      e.join(' (floor 1), then '),
    ],
  ]);
  expect(result).toEqual({ passed: true, progress: 1, statuses: [303, 303] });
});

test('a room left out, a missing exit and a choice of routes fail, and the site does not tell', async () => {
  const result = await play(([a, b, c, d, e]) => [
    [a.toSpliced(1, 1), b.slice(0, -1), [...c, 'or', ...c], d, e].map((route) => route.join(' ')),
  ]);
  expect(result).toEqual({ passed: false, progress: 2 / 5, statuses: [303] });
});

test('an overlong route saves nothing, and an empty form earns nothing', async () => {
  const result = await play(([a]) => [[a.join(' '), 'x'.repeat(2001)], ['']]);
  expect(result).toEqual({ passed: false, progress: 0, statuses: [422, 303] });
});
