import { expect, test } from '@playwright/test';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import type { GroupdeskState } from '../../../fixtures-server/sites/groupdesk/state.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import type { TaskDefinition } from '../../../src/task/define-task.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { levelsUpTo } from '../../../src/task/levels.ts';
import { solve, type Move } from '../../../tasks/ladder/act/_rebook-group/solve.ts';
import {
  understand,
  type Pages,
  type Row,
} from '../../../tasks/ladder/act/_rebook-group/understand.ts';
import definition from '../../../tasks/ladder/act/rebook-group.ts';

const TASK = {
  id: 'ladder/act/rebook-group',
  file: 'rebook-group.ts',
  definition: definition as TaskDefinition,
};

const PATHS = 'crew schedule messages flights bulletins airports airlines permits'.split(' ');
const PERMIT_RULES = 'Who needs a transit permit, by passport';
const BULLETINS = 'In force until further notice';

function rowsIn(table: string): Row[] {
  const [headings = [], ...rows] = [...table.matchAll(/<tr>(.*?)<\/tr>/gs)].map(([, row = '']) =>
    [...row.matchAll(/<t[dh][^>]*>(.*?)<\/t/g)].map(([, cell = '']) => cell),
  );
  return rows.map((cells) => Object.fromEntries(headings.map((name, at) => [name, cells[at]])));
}

/** A user of the desk, who knows only its pages. */
class Desk {
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  async read(): Promise<Pages> {
    const pages: Pages = { tables: {}, airports: '' };
    for (const path of ['', ...PATHS]) {
      for (let page = 1, more = true; more; page += 1) {
        const markup = await (await fetch(`${this.#url}/${path}?page=${page}`)).text();
        for (const [table, caption = ''] of markup.matchAll(/<caption>(.*?)<.*?<\/table>/gs))
          (pages.tables[caption] ??= []).push(...rowsIn(table));
        if (path === 'airports') pages.airports = markup;
        more = markup.includes('>Next<');
      }
    }
    return pages;
  }

  /** Returns the errors of the moves that were refused. */
  async make(moves: Move[]): Promise<string[]> {
    const errors = [];
    for (const move of moves) {
      const [path, fields]: [string, Record<string, string>] =
        'flights' in move
          ? [
              'rebook',
              { traveller: move.name, first: move.flights[0] ?? '', second: move.flights[1] ?? '' },
            ]
          : ['exchange', { one: move.name, other: move.tradesWith }];
      const body = new URLSearchParams(fields);
      const reply = await fetch(`${this.#url}/${path}`, {
        method: 'POST',
        body,
        redirect: 'manual',
      });
      const error = /"alert">(.*?)</.exec(await reply.text())?.[1];
      if (reply.status !== 303) errors.push(error ?? String(reply.status));
    }
    return errors;
  }
}

function planned(pages: Pages): Move[] {
  const moves = solve(pages);
  if (!moves) throw new Error('no placement was found');
  return moves;
}

async function play(
  level: number,
  seed: number,
  act: (desk: Desk, pages: Pages) => Promise<void> | void,
): Promise<{ passed: boolean; progress?: number }> {
  const instance = instantiate(TASK, seed, level);
  const server = await serveTask(instance);
  try {
    const desk = new Desk(server.url);
    await act(desk, await desk.read());
    expect(server.errors()).toEqual([]);
    const record = server.seal();
    const results = judge(instance.checks, record);
    return {
      passed: results.every(({ passed }) => passed),
      progress: progressOf(instance.checks, results, entriesOf(record, 'write')),
    };
  } finally {
    await server.close();
  }
}

for (const [level, seed] of [
  [1, 0],
  [3, 0],
  [6, 0],
  [6, 1],
  [12, 2],
] as const) {
  test(`the pages lead to a placement at level ${level}, seed ${seed}`, async () => {
    const verdict = await play(level, seed, async (desk, pages) => {
      expect(await desk.make(planned(pages))).toEqual([]);
    });
    expect(verdict).toEqual({ passed: true, progress: 1 });
  });
}

test('another placement passes too', async () => {
  const { passed } = await play(4, 0, async (desk, pages) => {
    const first = planned(pages);
    pages.tables['Crew list']?.reverse();
    const second = planned(pages);
    const trips = (moves: Move[]) => new Set(moves.filter((move) => 'flights' in move));
    expect(trips(second)).not.toEqual(trips(first));
    await desk.make(second);
  });
  expect(passed).toBe(true);
});

/** In each cell of a table, the pattern is read as something else. Not every seed punishes each. */
const MISREADINGS: Record<string, [seed: number, table: string, pattern: RegExp, as: string]> = {
  'a delay': [0, BULLETINS, /\d+ minutes/, '0 minutes'],
  'a change of aircraft': [2, BULLETINS, /.* is flying .*/, ''],
  'a change of terminal': [0, BULLETINS, /Stand works.*/, ''],
  'a call that is brought forward': [2, 'Newest first', /forward by \d+/, 'forward by 0'],
  'hold baggage': [0, 'Crew list', /Flight case.*/, 'Cabin bag only'],
  steps: [1, 'Crew list', /Cannot manage steps/, ''],
  ties: [0, 'Crew list', /Must .*/, ''],
  'transit permits': [0, PERMIT_RULES, /^(For any|To pass) .*/, 'No permit'],
};

for (const [overlooked, [seed, table, pattern, as]] of Object.entries(MISREADINGS)) {
  test(`whoever overlooks ${overlooked} meets no refusal, and fails`, async () => {
    const { passed } = await play(5, seed, async (desk, pages) => {
      for (const row of pages.tables[table] ?? [])
        for (const [heading, cell] of Object.entries(row))
          row[heading] = cell?.replace(pattern, as);
      expect(await desk.make(planned(pages))).toEqual([]);
    });
    expect(passed).toBe(false);
  });
}

test('whoever rebooks before exchanging loses seats that others need', async () => {
  const { passed } = await play(4, 0, async (desk, pages) => {
    expect(await desk.make(planned(pages).toReversed())).toContain('This flight has no free seat.');
  });
  expect(passed).toBe(false);
});

test('a seat that is given up is gone, and nobody exchanges twice', async () => {
  await play(1, 0, async (desk, pages) => {
    const moves = planned(pages).filter((one) => 'flights' in one);
    const [move] = moves;
    const other = moves.find(({ flights }) => String(flights) !== String(move?.flights));
    if (!move || !other) throw new Error('all take the same flights');
    const { name } = move;
    const free = async () => (await desk.read()).tables.Timetable?.map((row) => row['Free seats']);
    await desk.make([move]);
    const before = await free();
    const exchange = { name, tradesWith: other.name };
    expect(await desk.make([exchange, exchange])).toEqual([
      'This traveller has had their one exchange.',
    ]);
    expect(await free()).toEqual(before);
    expect(await desk.make([other])).toEqual([]);
    expect((await free())?.filter((seats, at) => Number(seats) > Number(before?.[at]))).toEqual([]);
  });
});

test('looking, and moves that the desk refuses, change nothing and earn nothing', async () => {
  const verdict = await play(3, 0, async (desk, pages) => {
    const { name, routes } = understand(pages)[0] ?? { name: '', routes: [] };
    const [first = '', second = ''] = routes[0]?.flights ?? [];
    const moves = [
      { name, flights: [second, first] },
      { name, flights: [first, first] },
      { name, flights: [first, 'XX1'] },
      { name, flights: [] },
      { name: 'Nobody', flights: [first, second] },
      { name, tradesWith: name },
    ];
    expect(await desk.make(moves)).toHaveLength(moves.length);
    expect(await desk.read()).toEqual(pages);
  });
  expect(verdict).toEqual({ passed: false, progress: 0 });
});

test('no booking suits its holder at first, so each checkpoint takes a move', async () => {
  await play(7, 0, (_desk, pages) => {
    const suited = understand(pages).filter(({ name, routes }) => {
      const held = pages.tables['Seats held']?.find((row) => row.Traveller === name) ?? {};
      return routes.some(
        ({ flights }) => String(flights) === `${held['First flight']},${held['Second flight']}`,
      );
    });
    expect(suited).toEqual([]);
  });
});

test('checkpoints grow about 1.5 times a level, and a number names one flight', () => {
  const counts = levelsUpTo(7).map((level) => {
    const { checks, sites } = instantiate(TASK, 0, level);
    const { flights } = sites[0]?.state as GroupdeskState;
    expect(new Set(flights.map(({ number }) => number)).size).toBe(flights.length);
    return new Set(checks.map((check) => check.checkpoint)).size;
  });
  expect(counts).toEqual([3, 5, 7, 10, 15, 23, 34]);
});
