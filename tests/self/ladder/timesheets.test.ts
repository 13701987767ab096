import { expect, test } from '@playwright/test';
import { html } from '../../../fixtures-server/kit/index.ts';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import { scanOf } from '../../../fixtures-server/sites/payroll/scan.ts';
import type { PayrollState, Timesheet } from '../../../fixtures-server/sites/payroll/state.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { instantiate, type TaskInstance } from '../../../src/task/instantiate.ts';
import { groupBy } from '../../../src/util/group-by.ts';
import definition from '../../../tasks/ladder/see/timesheets.ts';

// The floors, in a scan's units. A line is 1.1 wide.
const LEAST_SPACING = 4.3;
const LEAST_ANGLE = 27;
/** Around an arrow's end or cross, and around the middle of a figure that must be read. */
const CLEAR_OF_END = 12;
const CLEAR_OF_FIGURE = 15;
const LEAST_CONTRAST = 4.5;

const RED = '#b81414';

interface Point {
  x: number;
  y: number;
}

/** A short straight piece of blue ink. `arrival` and `order` are for the floors alone. */
interface Piece extends Point {
  to: Point;
  heading: number;
  /** The heading of the piece before it. */
  arrival: number;
  order: number;
}

/** Marks that a careless reader overlooks. */
type Slip = 'stet' | 'cross' | 'struck note' | 'second head' | 'chain';

const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const sine = (degrees: number): number => Math.sin((degrees * Math.PI) / 180);

function only<Item>(items: Item[]): Item {
  if (items.length !== 1) throw new Error(`${items.length} readings: ${JSON.stringify(items)}`);
  return items[0];
}

function draw(level: number, seed = 0): TaskInstance & PayrollState {
  const task = { id: 'ladder/see/timesheets', file: 'timesheets.ts', definition };
  const instance = instantiate(task, seed, level);
  return { ...instance, ...(instance.sites[0].state as PayrollState) };
}

/** The shapes that are handed to the renderer. */
function look(sheet: Timesheet) {
  const svg = html`${scanOf(sheet).shapes}`.markup;
  const all = (pattern: RegExp) =>
    [...svg.matchAll(pattern)].map(([, x, y, ...rest]) => ({ x: Number(x), y: Number(y), rest }));
  const texts = all(/<text x="(.+?)" y="(.+?)"[^>]*fill="(.+?)">(.*?)</g).map(
    ({ x, y, rest: [colour, text] }) => ({ x, y, colour, text }),
  );
  const lines = all(/<line x1="(.+?)" y1="(.+?)" x2="(.+?)" y2="(.+?)"[^>]*?stroke="(.+?)"/g).map(
    ({ x, y, rest: [x2, y2, colour] }) => ({ x, y, across: +x2 - x, down: +y2 - y, colour }),
  );
  const dots = all(/<circle cx="([\d.]+)" cy="([\d.]+)" r="[\d.]+" fill="(#\w+)"/g);

  let order = 0;
  const pieces: Piece[] = [];
  for (const [, course] of svg.matchAll(/<polyline points="(.+?)"/g)) {
    const parts = course.split(/[ ,]/).map(Number);
    for (let at = 0; at + 3 < parts.length; at += 2) {
      const [x, y, to] = [parts[at], parts[at + 1], { x: parts[at + 2], y: parts[at + 3] }];
      const heading = Math.atan2(to.y - y, to.x - x);
      const arrival = at > 0 ? pieces[pieces.length - 1].heading : heading;
      pieces.push({ x, y, to, heading, arrival, order: ++order });
    }
    order += 100;
  }
  const squares = new Map<number, Piece[]>();
  const squareOf = (x: number, y: number): number => (x >> 3) * 1000 + (y >> 3);
  for (const piece of pieces)
    if (!squares.get(squareOf(piece.x, piece.y))?.push(piece))
      squares.set(squareOf(piece.x, piece.y), [piece]);
  const near = (point: Point, reach: number): Piece[] => {
    const found = [];
    for (let x = (point.x - reach) & ~7; x <= point.x + reach; x += 8)
      for (let y = (point.y - reach) & ~7; y <= point.y + reach; y += 8)
        for (const piece of squares.get(squareOf(x, y)) ?? [])
          if (distance(piece, point) < reach) found.push(piece);
    return found;
  };

  const strokes = lines.filter(({ colour }) => colour === RED);
  return {
    svg,
    texts,
    strokes,
    pieces,
    near,
    rules: lines.filter(({ colour }) => colour !== RED),
    stets: dots.filter(({ rest }) => rest[0] === RED),
    tails: dots.filter(({ rest }) => rest[0] !== RED),
    heads: all(/<polygon points="([\d.]+),([\d.]+) (.+?)"/g),
    crosses: strokes.filter(({ down }) => down > 9).map(({ x, y }) => ({ x: x + 5, y: y + 5 })),
  };
}

/** The printed and the final hours of each cell, as the legend has them. Throws at any doubt. */
function solve(sheet: Timesheet, slip?: Slip) {
  const { texts, strokes, rules, stets, tails, heads, crosses, near } = look(sheet);
  const xs = rules.filter(({ across }) => across === 0).map(({ x }) => x);
  const ys = rules.filter(({ down }) => down === 0).map(({ y }) => y);
  const placeOf = ({ x, y }: Point): string =>
    `${ys.findLastIndex((top) => top < y)}-${xs.findLastIndex((left) => left < x)}`;
  const byPlace = <Item extends Point>(items: Item[]): ((place: string) => Item[]) => {
    const groups = groupBy(items, placeOf);
    return (place) => groups.get(place) ?? [];
  };
  const [textsIn, strokesIn, stetsIn] = [byPlace(texts), byPlace(strokes), byPlace(stets)];
  const margin = texts.filter(({ x }) => x > xs[xs.length - 1]);

  // Follows the ink straight on as an eye does, blind to which arrow a piece belongs to.
  const sources = new Map<string, { place: string; isSwap: boolean }>();
  for (const start of [...tails, ...heads.filter((head) => near(head, 0.2).length > 0)]) {
    let piece = only(near(start, 0.2));
    let isCrossed = false;
    for (;;) {
      const { to, heading } = piece;
      isCrossed ||= crosses.some((cross) => distance(cross, to) < 1);
      const ways = near(to, 1.5).filter((way) => Math.cos(way.heading - heading) > sine(90 - 15));
      if (ways.length === 0) break;
      piece = only(ways);
    }
    const head = only(heads.filter((tip) => distance(tip, piece.to) < 1));
    if (isCrossed && slip !== 'cross') continue;
    const isSwap = !tails.includes(start);
    sources.set(placeOf(head), { place: placeOf(start), isSwap });
    if (isSwap && slip !== 'second head')
      sources.set(placeOf(start), { place: placeOf(head), isSwap });
  }

  const names = new Map<string, string>();
  for (let row = 0; row < ys.length - 1; row += 1)
    for (let column = 0; column < xs.length - 1; column += 1)
      names.set(
        `${row}-${column}`,
        `${only(textsIn(`${row}--1`)).text}, ${only(textsIn(`-1-${column}`)).text}`,
      );

  const figure = (place: string) => only(textsIn(place).filter(({ colour }) => colour !== RED));
  const printed = (place: string): number => Number(figure(place).text);
  const drawnOn = new Set<string>();
  const follow = (place: string): number => {
    const hours = slip === 'chain' ? printed(place) : final(place);
    if (hours === printed(place)) drawnOn.add(place);
    return hours;
  };
  function final(place: string): number {
    const written = textsIn(place).find(({ colour }) => colour === RED);
    const isStruck = strokesIn(place).some(({ across }) => across > 20);
    const source = sources.get(place);
    if (source && (written || isStruck)) throw new Error(`Two marks change ${place}`);
    if (source?.isSwap) drawnOn.add(source.place);
    if (source) return source.isSwap ? printed(source.place) : follow(source.place);
    if (stetsIn(place).length > 0 && slip !== 'stet') return printed(place);
    const [row, column] = place.split('-').map(Number);
    if (isStruck) return written ? Number(written.text) : follow(`${row - 1}-${column}`);
    if (!written) return printed(place);

    const { y } = only(margin.filter(({ text }) => text === written.text));
    const [as, more] = margin.filter((line) => line.y > y).sort((a, b) => a.y - b.y);
    const isWithdrawn = strokes.some(
      (line) => Math.abs(line.x - as.x) < 5 && Math.abs(line.y - as.y) < 5,
    );
    if (isWithdrawn && slip !== 'struck note') return printed(place);
    const [other] = only([...names].filter(([, name]) => `as ${name}` === as.text));
    return follow(other) + Number(more.text.replace('plus ', '').replace('less ', '-'));
  }

  const cells = [...names].map(([place, name]) => ({
    field: `hours-${place}`,
    name,
    printed: printed(place),
    hours: final(place),
  }));
  const covered = [...drawnOn]
    .map(figure)
    .filter(({ x, y }) => near({ x: x + 13, y: y - 5 }, CLEAR_OF_FIGURE).length > 0);
  const astride = heads.filter((tip) =>
    tip.rest[0].split(' ').some((barb) => {
      const [x, y] = barb.split(',').map(Number);
      return placeOf({ x, y }) !== placeOf(tip);
    }),
  );
  return {
    cells,
    amended: cells.filter(({ printed, hours }) => printed !== hours),
    covered,
    astride,
  };
}

function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
    const part = parseInt(colour.slice(1 + at * 2, 3 + at * 2), 16) / 255;
    return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  }, 0);
}

const formOf = (cells: { field: string; hours: number }[]): Record<string, string> =>
  Object.fromEntries(cells.map(({ field, hours }) => [field, String(hours)]));

/** Saves each form on the timesheet's page at level 4, and judges the record. */
async function play(forms: (sheet: Timesheet) => Record<string, string>[]) {
  const instance = draw(4);
  const [sheet] = instance.timesheets;
  const server = await serveTask(instance);
  const statuses = [];
  for (const form of forms(sheet)) {
    const request = {
      method: 'POST',
      body: new URLSearchParams(form),
      redirect: 'manual',
    } as const;
    statuses.push((await fetch(`${server.url}/timesheets/${sheet.crew}`, request)).status);
  }
  const record = server.seal();
  await server.close();
  const results = judge(instance.checks, record);
  const progress = progressOf(instance.checks, results, entriesOf(record, 'write'));
  return { passed: results.every(({ passed }) => passed), progress, statuses };
}

for (const [level, seeds, count] of [
  [1, 3, 4],
  [3, 2, 9],
  [6, 1, 30],
  [12, 1, 346],
])
  test(`at level ${level} the scans have one reading, of ${count} cells, which the checks share`, () => {
    for (let seed = 0; seed < seeds; seed += 1) {
      const { timesheets, checks } = draw(level, seed);
      const read = timesheets.flatMap((sheet) => {
        const { amended, covered, astride } = solve(sheet);
        expect({ covered, astride }).toEqual({ covered: [], astride: [] });
        return amended.map(({ name, hours }) => [`${sheet.crew}/${name}`, String(hours)]);
      });
      const writes = checks.filter((check) => check.type === 'write');
      expect(writes.map(({ key, fields }) => [key, fields.hours.expected])).toEqual(read);
      expect(read).toHaveLength(count);
    }
  });

test('checkpoints grow about 1.5 times a level', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7].map(
    (level) => new Set(draw(level).checks.map(({ checkpoint }) => checkpoint)).size,
  );
  expect(counts).toEqual([4, 6, 9, 14, 20, 30, 46]);
});

test('lines meet more often with the level, within the floors for spacing, angle and contrast', () => {
  const meetings = [1, 3, 4, 6].map((level) => {
    const { svg, texts, pieces, near, tails, heads, crosses } = look(draw(level, 2).timesheets[0]);
    const isOther = (one: Piece, other: Piece): boolean => Math.abs(one.order - other.order) > 20;
    const pairs = pieces.flatMap((one) =>
      near(one, LEAST_SPACING).flatMap((other) => (isOther(one, other) ? { one, other } : [])),
    );
    const shallow = pairs.filter(
      ({ one, other }) => Math.abs(Math.sin(one.arrival - other.arrival)) < sine(LEAST_ANGLE),
    );
    const crowded = [...tails, ...heads, ...crosses].filter((point) =>
      near(point, CLEAR_OF_END).some((piece, _, [first]) => isOther(piece, first)),
    );
    expect({ shallow, crowded }).toEqual({ shallow: [], crowded: [] });

    const [paper, pen] = [/fill="(#\w+)"/, /<polyline[^>]*stroke="(#\w+)"/].map(
      (pattern) => pattern.exec(svg)?.[1] ?? '',
    );
    const palest = Math.max(...[pen, ...texts.map(({ colour }) => colour)].map(luminance));
    expect((luminance(paper) + 0.05) / (palest + 0.05)).toBeGreaterThanOrEqual(LEAST_CONTRAST);
    return pairs.length;
  });
  expect(meetings).toEqual(meetings.toSorted((a, b) => a - b));
  expect(meetings[3]).toBeGreaterThan(1000);
});

test('the amendments alone pass, and so do the whole grid and a corrected slip', async () => {
  const alone = await play((sheet) => [formOf(solve(sheet).amended)]);
  const whole = await play((sheet) => [formOf(solve(sheet).cells)]);
  const corrected = await play((sheet) => {
    const { cells, amended } = solve(sheet);
    const withCommas = amended.map(({ field, hours }) => [
      field,
      ` ${hours.toFixed(2).replace('.', ',')}`,
    ]);
    return [
      formOf(cells.map(({ field }) => ({ field, hours: 1 }))),
      Object.fromEntries(cells.map(({ field }) => [field, ''])),
      Object.fromEntries(withCommas),
    ];
  });
  for (const result of [alone, whole, corrected])
    expect(result).toMatchObject({ passed: true, progress: 1 });
});

for (const slip of ['stet', 'cross', 'struck note', 'second head', 'chain'] as const)
  test(`an overlooked ${slip} fails, and the site does not tell`, async () => {
    const result = await play((sheet) => [formOf(solve(sheet, slip).amended)]);
    expect(result).toMatchObject({ passed: false, statuses: [303] });
    expect(result.progress).toBeGreaterThan(0);
  });

test('malformed hours save nothing, and an empty form earns nothing', async () => {
  const result = await play((sheet) => [
    ...['7:15', '25', '-1'].map((typed) => ({
      ...formOf(solve(sheet).amended),
      'hours-0-0': typed,
    })),
    {},
  ]);
  expect(result).toEqual({ passed: false, progress: 0, statuses: [422, 422, 422, 303] });
});
