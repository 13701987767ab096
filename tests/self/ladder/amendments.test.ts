import { expect, test } from '@playwright/test';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import type { CateringState } from '../../../fixtures-server/sites/catering/state.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { instantiate, type TaskInstance } from '../../../src/task/instantiate.ts';
import { levelsUpTo } from '../../../src/task/levels.ts';
import { replay, type Row } from '../../../tasks/ladder/heed/_amendments/replay.ts';
import definition from '../../../tasks/ladder/heed/amendments.ts';

// The solver is the plan's, which shares no code with the generator. Here it reads the served pages.

const COLUMNS = ['Event', 'Portions', 'Dish', 'Room', 'Time'];
const PASS = { passed: true, progress: 1 };

function draw(level: number, seed = 0): TaskInstance {
  const task = { id: 'ladder/heed/amendments', file: 'amendments.ts', definition };
  return instantiate(task, seed, level);
}

function inside(tag: string, markup: string): string[] {
  const elements = markup.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'));
  return [...elements].map(([, content = '']) => content);
}

interface Desk {
  /** The first bookings, page by page. */
  sheets: Row[][];
  unread(): Promise<number>;
  mails(): Promise<string[]>;
  save(page: number, orders: (Row | undefined)[]): Promise<number>;
}

async function trial(
  instance: TaskInstance,
  work: (desk: Desk) => Promise<unknown>,
): Promise<{ passed: boolean; progress?: number }> {
  const server = await serveTask(instance);
  const get = async (path: string): Promise<string> => (await fetch(server.url + path)).text();
  async function pages(path: string, page = 1): Promise<string[]> {
    const markup = await get(`${path}?page=${page}`);
    return [markup, ...(markup.includes(`"Page ${page + 1}"`) ? await pages(path, page + 1) : [])];
  }
  try {
    await work({
      sheets: (await pages('/bookings')).map((markup) =>
        inside('tr', markup)
          .slice(1)
          .map((row) =>
            Object.fromEntries(inside('td', row).map((cell, at) => [COLUMNS[at], cell])),
          ),
      ),
      unread: async () => Number(/(\d+) unread/.exec(await get('/kitchen'))?.[1] ?? 0),
      mails: async () => inside('article', (await pages('/inbox')).join('')),
      async save(page, orders) {
        const fields = orders.flatMap(({ Event = '', ...cells } = {}) =>
          Object.entries(cells).map(([column, value]) => [
            `${Event.replace(' ', '-')}-${column.toLowerCase()}`,
            value,
          ]),
        );
        const request = { method: 'POST', body: new URLSearchParams(fields) };
        const url = `${server.url}/orders?page=${page}`;
        return (await fetch(url, { ...request, redirect: 'manual' })).status;
      },
    });
    const record = server.seal();
    const results = judge(instance.checks, record);
    const progress = progressOf(instance.checks, results, entriesOf(record, 'write'));
    return { passed: results.every(({ passed }) => passed), progress };
  } finally {
    await server.close();
  }
}

async function enter({ sheets, save }: Desk, mails: string[]): Promise<void> {
  const wanted = replay(sheets.flat(), mails);
  for (const [at, sheet] of sheets.entries())
    await save(
      at + 1,
      sheet.map(({ Event = '' }) => wanted.get(Event)),
    );
}

async function enterAll(desk: Desk, heeded: (mail: string) => boolean = () => true): Promise<void> {
  while (await desk.unread()) await enter(desk, (await desk.mails()).filter(heeded));
}

for (const [level, seeds] of [
  [1, 4],
  [3, 4],
  [6, 3],
  [12, 1],
] as const) {
  test(`level ${level}: whoever works until nothing is unread has seen all mail, and passes`, async () => {
    for (let seed = 0; seed < seeds; seed += 1)
      expect(await trial(draw(level, seed), enterAll)).toEqual(PASS);
  });
}

test('checkpoints grow about 1.5 times a level', () => {
  const counts = levelsUpTo(12).map((level) => draw(level).checks.length);
  expect(counts).toEqual([3, 5, 7, 10, 15, 23, 34, 51, 77, 115, 173, 259]);
});

test('references point back, to no mail twice, and reach deeper with the level', () => {
  const deepest = [1, 3, 7].map((level) => {
    const { inbox, deliveries } = draw(level).sites[0]?.state as CateringState;
    const depths = new Map<number, number>();
    const referred: number[] = [];
    for (const { number, body } of [...inbox, ...deliveries.flatMap(({ mails }) => mails)]) {
      const earlier = Number(/mail (\d+)/.exec(body)?.[1]);
      if (earlier) referred.push(earlier);
      depths.set(number, earlier ? (depths.get(earlier) ?? NaN) + 1 : 0);
    }
    expect(new Set(referred).size).toBe(referred.length);
    return Math.max(...depths.values());
  });
  expect(deepest).toEqual([0, 2, 6]);
});

test('late mail comes with a save, never with reading, and to miss it fails', async () => {
  const verdict = await trial(draw(1), async (desk) => {
    expect(await desk.unread()).toBe(3);
    const mails = await desk.mails();
    await enter(desk, []);
    expect(await desk.unread()).toBe(0);
    await enter(desk, mails);
    expect(await desk.unread()).toBe(1);
  });
  expect(verdict).toEqual({ passed: false, progress: 2 / 3 });
});

test('overlooking what is taken back fails, and doing nothing earns nothing', async () => {
  const careless = await trial(draw(6), (desk) =>
    enterAll(desk, (mail) => !mail.includes('put back')),
  );
  expect(careless.passed).toBe(false);
  expect(await trial(draw(6), (desk) => desk.mails())).toEqual({ passed: false, progress: 0 });
});

test('saving after each mail passes too, as does a slip that is mended', async () => {
  const verdict = await trial(draw(3), async (desk) => {
    const slipped = (Portions: string): Row[] =>
      desk.sheets.flat().map((row) => ({ ...row, Portions }));
    for (const refused of ['', '0', '1.5', 'many'])
      expect(await desk.save(1, slipped(refused))).toBe(422);
    expect(await desk.save(1, slipped('1'))).toBe(303);
    for (let done = 1; done <= (await desk.mails()).length; done += 1)
      await enter(desk, (await desk.mails()).slice(-done));
  });
  expect(verdict).toEqual(PASS);
});
