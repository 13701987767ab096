import { expect, test } from '@playwright/test';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import { guidePicture, photoPicture } from '../../../fixtures-server/sites/stockroom/pictures.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import definition from '../../../tasks/ladder/see/shelf-stock.ts';

const task = { id: 'ladder/see/shelf-stock', file: 'shelf-stock.ts', definition };
const draw = (level, seed = 0) => instantiate(task, seed, level);
const CASES = [1, 2, 3, 4, 6].flatMap((level) => [0, 1, 2].map((seed) => [level, seed]));

// The solver. It knows the drawn shapes, each where it lies in its own picture, and the count sheet.

const numbersIn = (text) => text.match(/-?[\d.]+/g).map(Number);
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function turned({ x, y }, angle, scale) {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function looksOf(markup) {
  const texts = [...markup.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
  return {
    texts,
    paint: /height="14" fill="(#\w+)"/.exec(markup)?.[1],
    path: / d="([^"]+)"/.exec(markup)?.[1],
    bars: [...markup.matchAll(/<rect x="([\d.]+)" y="3" width="([\d.]+)"/g)].map((bar) => ({
      x: Number(bar[1]),
      width: Number(bar[2]),
    })),
  };
}

const SAMPLES = [...guidePicture().shapes.markup.matchAll(/(.*?)<\/g><text[^>]*>([^<]+)/gs)].map(
  ([, box, caption]) => ({ ...looksOf(box), caption }),
);
const COLOURS = new Map(SAMPLES.slice(0, 5).map(({ paint, caption }) => [paint, caption]));
const DRIVES = new Map(SAMPLES.slice(5, 11).map(({ path, caption }) => [path, caption]));

/** The boxes and tags that are whole in a picture. */
function look({ width, height, shapes: { markup } }) {
  const [left, top, degrees, scale, dx, dy] = numbersIn(/<g transform="([^"]+)"/.exec(markup)[1]);
  const angle = (degrees * Math.PI) / 180;
  const groups = /<g transform="translate\(([^)]+)\)( rotate\(180 30 19\))?">(.*?)<\/g>/gs;
  const things = [...markup.matchAll(groups)].flatMap(([, place, , inner]) => {
    const [x, y] = numbersIn(place);
    const [wide, high] = numbersIn(/<rect[^>]+/.exec(inner)[0]);
    const at = (across, down) => {
      const point = turned({ x: x + dx + across * wide, y: y + dy + down * high }, angle, scale);
      return { x: left + point.x, y: top + point.y };
    };
    const isWhole = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)].every(
      (corner) => corner.x >= 0 && corner.x <= width && corner.y >= 0 && corner.y <= height,
    );
    return isWhole ? [{ ...at(0.5, 0.5), ...looksOf(inner), wide, high }] : [];
  });
  const boxes = things
    .filter(({ path }) => path)
    .map((box) => ({
      ...box,
      label: `${COLOURS.get(box.paint)}, ${box.texts[0]}, ${DRIVES.get(box.path)}, ${box.bars.length} bars`,
      pieces: Number(box.texts[1]),
    }));
  return { angle, scale, boxes, tags: things.filter(({ path }) => !path) };
}

function viewsOf({ sites: [{ state }] }) {
  return state.photos.map((photo) => look(photoPicture(state.rack, photo)));
}

/** Joins the views at their tags. It throws if one cannot be placed, or two disagree. */
function stitch(views) {
  const tags = new Map([[views[0].tags[0].texts[0], { x: 0, y: 0 }]]);
  const boxes = new Map();
  for (const waiting = new Set(views); waiting.size > 0;) {
    const isKnown = ({ texts: [code] }) => tags.has(code);
    const view = [...waiting].find((one) => one.tags.some(isKnown));
    if (!view) throw new Error('a photo shares no tag with the others');
    waiting.delete(view);
    const anchor = view.tags.find(isKnown);
    const origin = tags.get(anchor.texts[0]);
    const place = ({ x, y }) => {
      const way = turned({ x: x - anchor.x, y: y - anchor.y }, -view.angle, 1 / view.scale);
      return { x: Math.round(origin.x + way.x), y: Math.round(origin.y + way.y) };
    };
    for (const tag of view.tags) {
      const [code] = tag.texts;
      if (isKnown(tag) && apart(tags.get(code), place(tag)) > 0) throw new Error(`two of ${code}`);
      tags.set(code, place(tag));
    }
    for (const box of view.boxes) {
      const spot = JSON.stringify(place(box));
      const earlier = boxes.get(spot) ?? box;
      if (earlier.label !== box.label || earlier.pieces !== box.pieces)
        throw new Error(`two photos disagree at ${spot}`);
      boxes.set(spot, { ...box, ...place(box) });
    }
  }
  return [...boxes.values()];
}

function tally(sheet, boxes, fits = (box, label) => box.label === label) {
  const sumOf = (label) => boxes.reduce((sum, box) => sum + (fits(box, label) ? box.pieces : 0), 0);
  return Object.fromEntries(sheet.map(({ sku, label }) => [sku, String(sumOf(label))]));
}

/** Reads the count sheet, submits each answer to it, and judges the record. */
async function submit(instance, ...answers) {
  const server = await serveTask(instance);
  try {
    const url = `${server.url}/count`;
    const form = await (await fetch(url)).text();
    const sheet = [...form.matchAll(/<td>(SC-\d+)<\/td><td>[^<]+<\/td><td>([^<]+)/g)].map(
      ([, sku, label]) => ({ sku, label }),
    );
    const statuses = [];
    for (const answer of answers) {
      const body = new URLSearchParams(answer(sheet));
      statuses.push((await fetch(url, { method: 'POST', body, redirect: 'manual' })).status);
    }
    const record = server.seal();
    const results = judge(instance.checks, record);
    const progress = progressOf(instance.checks, results, entriesOf(record, 'write'));
    return { passed: results.every(({ passed }) => passed), progress, statuses };
  } finally {
    await server.close();
  }
}

test('the photos join in one way, and what they show is the answer', async () => {
  for (const [level, seed] of [...CASES, [12, 0]]) {
    const instance = draw(level, seed);
    const boxes = stitch(viewsOf(instance));
    expect(boxes.length, 'every box is whole somewhere').toBe(
      instance.sites[0].state.rack.boxes.length,
    );
    expect(await submit(instance, (sheet) => tally(sheet, boxes))).toMatchObject({ passed: true });
  }
});

test('boxes never hide each other, and are drawn large and nearly level', () => {
  for (const [level, seed] of [...CASES, [8, 0]]) {
    const views = viewsOf(draw(level, seed));
    const boxes = stitch(views);
    const crowded = boxes.filter((box, at) =>
      boxes
        .slice(0, at)
        .some(({ x, y }) => Math.abs(x - box.x) < box.wide + 4 && Math.abs(y - box.y) < box.high),
    );
    expect(crowded).toEqual([]);
    for (const { angle, scale, boxes: own } of views) {
      const [first, second] = own[0].bars;
      expect(own.length).toBeLessThanOrEqual(200);
      expect(own[0].wide * scale).toBeGreaterThanOrEqual(64);
      expect(first.width * scale).toBeGreaterThanOrEqual(2.5);
      expect((first.x - second.x - second.width) * scale).toBeGreaterThanOrEqual(2.5);
      expect(Math.abs(angle)).toBeLessThan(0.06);
    }
  }
});

test('white marks have a contrast of 4.5 on every band', () => {
  expect(COLOURS.size).toBe(5);
  for (const paint of COLOURS.keys()) {
    const [red, green, blue] = [...Buffer.from(paint.slice(1), 'hex')].map(
      (part) => ((part / 255 + 0.055) / 1.055) ** 2.4,
    );
    const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    expect(1.05 / (luminance + 0.05)).toBeGreaterThanOrEqual(4.5);
  }
});

test('checkpoints grow about 1.5 times a level', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (level) => Object.keys(draw(level).checks[0].parts).length,
  );
  expect(counts).toEqual([3, 5, 7, 10, 15, 23, 34, 51]);
});

test('the typical mistakes fail', async () => {
  const views = viewsOf(draw(3));
  const boxes = stitch(views);
  const without = (part) => (box, label) => box.label.replace(part, '') === label.replace(part, '');
  const mistakes = {
    'adding up the photos': [views.flatMap((view) => view.boxes)],
    'trusting one photo': [views[0].boxes],
    'overlooking the bars': [boxes, without(/\d bars/)],
    'overlooking the drive': [boxes, without(/[^,]+(?=, \d bars)/)],
    'counting boxes': [boxes.map((box) => ({ ...box, pieces: 1 }))],
  };
  for (const [mistake, [seen, fits]] of Object.entries(mistakes)) {
    const { passed, statuses } = await submit(draw(3), (sheet) => tally(sheet, seen, fits));
    expect({ passed, statuses }, mistake).toEqual({ passed: false, statuses: [303] });
  }
});

test('one wrong count costs one checkpoint, and the sheet is not taken again', async () => {
  const boxes = stitch(viewsOf(draw(2)));
  const right = (sheet) => tally(sheet, boxes);
  const wrong = (sheet) => ({ ...right(sheet), [sheet[0].sku]: '0' });
  expect(await submit(draw(2), wrong, right)).toEqual({
    passed: false,
    progress: 0.8,
    statuses: [303, 409],
  });
  expect(await submit(draw(2))).toMatchObject({ passed: false, progress: 0 });
});

test('a refused sheet can be sent again, and thousands may be marked', async () => {
  const boxes = stitch(viewsOf(draw(4)));
  const marked = (sheet) =>
    Object.entries(tally(sheet, boxes)).map(([sku, sum]) => [
      sku,
      Number(sum).toLocaleString('en'),
    ]);
  expect(await submit(draw(4), (sheet) => marked(sheet).slice(1), marked)).toEqual({
    passed: true,
    progress: 1,
    statuses: [422, 303],
  });
});
