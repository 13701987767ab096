import { expect, test } from '@playwright/test';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import { inExtracts } from '../../../fixtures-server/sites/clinic/roster.ts';
import type { ClinicState } from '../../../fixtures-server/sites/clinic/state.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf, type TrialRecord } from '../../../src/oracle/record.ts';
import { instantiate, type TaskInstance } from '../../../src/task/instantiate.ts';
import { levelsUpTo } from '../../../src/task/levels.ts';
import { seededRandom } from '../../../src/task/random.ts';
import type { Reading } from '../../../tasks/ladder/heed/_roster/facts.ts';
import { solve } from '../../../tasks/ladder/heed/_roster/solve.ts';
import { SHIFT_NAMES, understand } from '../../../tasks/ladder/heed/_roster/understand.ts';
import definition from '../../../tasks/ladder/heed/roster.ts';

// The solver is the plan's, which shares no code with the generator. Here it reads the served pages.

type Roster = Record<string, string>;

function draw(level: number, seed = 0): TaskInstance {
  return instantiate({ id: 'ladder/heed/roster', file: 'roster.ts', definition }, seed, level);
}

function checkpointsOf({ checks: [check] }: TaskInstance): string[] {
  return Object.keys((check && 'parts' in check && check.parts) || {});
}

function inside(tag: string, markup: string): string[] {
  const elements = markup.matchAll(new RegExp(`<${tag}(?: [^>]*)?>(.*?)</${tag}>`, 'gs'));
  return [...elements].map(([, content = '']) => content);
}

function rowsOf(markup: string): Record<string, string>[] {
  const headings = inside('th', markup);
  return inside('tbody', markup)
    .flatMap((body) => inside('tr', body))
    .map((row) => Object.fromEntries(inside('td', row).map((cell, at) => [headings[at], cell])));
}

async function readSite(instance: TaskInstance): Promise<Reading> {
  const server = await serveTask(instance);
  async function pages(path: string, page = 1): Promise<string> {
    const markup = await (await fetch(`${server.url}${path}?page=${page}`)).text();
    return markup + (markup.includes('>Next<') ? await pages(path, page + 1) : '');
  }
  try {
    return {
      monday: /week of (\d+ \w+ \d+)/.exec(instance.goal)?.[1] ?? '',
      messages: inside('article', await pages('/messages')).map((one) => one.replace(/<.*?>/g, '')),
      handbook: await pages('/handbook'),
      current: rowsOf(await pages('/current')),
      buses: rowsOf(await pages('/buses')),
      training: rowsOf(await pages('/training')),
      leave: rowsOf(await pages('/leave')),
      staff: rowsOf(await pages('/staff')),
      wards: rowsOf(await pages('/wards')),
    };
  } finally {
    await server.close();
  }
}

function named(shifts: Iterable<readonly [string, number]> = []): Roster {
  return Object.fromEntries([...shifts].map(([name, shift]) => [name, SHIFT_NAMES[shift] ?? '']));
}

function verdict(
  { checks }: TaskInstance,
  record: TrialRecord,
): { passed: boolean; progress: number } {
  const results = judge(checks, record);
  const progress = progressOf(checks, results, entriesOf(record, 'write')) ?? NaN;
  return { passed: results.every(({ passed }) => passed), progress };
}

function publishing({ sites: [clinic] }: TaskInstance, shifts: Roster): TrialRecord {
  const { extracts } = clinic?.state as ClinicState;
  const fields = inExtracts({ extracts, draft: new Map(Object.entries(shifts)) });
  return [{ type: 'write', request: 1, kind: 'commit', name: 'roster', fields }];
}

for (const [level, seeds] of [
  [1, 3],
  [3, 3],
  [6, 3],
  [12, 1],
] as const) {
  test(`level ${level}: the pages state every rule and no other, and some roster keeps them`, async () => {
    for (let seed = 0; seed < seeds; seed += 1) {
      const instance = draw(level, seed);
      const reading = await readSite(instance);
      const roster = named(solve(understand(reading)));
      expect(verdict(instance, publishing(instance, roster))).toEqual({
        passed: true,
        progress: 1,
      });

      const wards = reading.wards.map((ward) => ({ ...ward, Notes: '' }));
      const { conditions } = understand({ ...reading, wards, handbook: '' });
      const personal = checkpointsOf(instance).filter((name) => !name.includes(' ward '));
      expect(conditions).toHaveLength(personal.length);
    }
  });
}

test('there are a million rosters, and nobody has more than two rules of their own', async () => {
  for (const level of [1, 2, 3, 4]) {
    const instance = draw(level);
    const { wards } = understand(await readSite(instance));
    const choices = wards.flatMap(({ people, open }) =>
      people.map((_name, at) => open.length - at),
    );
    expect(choices.reduce((product, count) => product * count)).toBeGreaterThan(1e6);
    const owners = checkpointsOf(instance)
      .map((name) => name.split(' (')[0])
      .filter((name) => !name?.endsWith(' ward'));
    expect(owners.filter((name) => owners.filter((other) => other === name).length > 2)).toEqual(
      [],
    );
  }
});

test('checkpoints grow about 1.5 times a level', () => {
  const counts = levelsUpTo(12).map((level) => checkpointsOf(draw(level)).length);
  expect(counts).toEqual([5, 8, 11, 17, 25, 38, 57, 85, 128, 192, 288, 432]);
});

test('the checks and the pages agree on every roster that is one move from a right one', async () => {
  const instance = draw(6);
  const { wards, conditions } = understand(await readSite(instance));
  const right = solve({ wards, conditions }) ?? new Map<string, number>();
  const checks = instance.checks.flatMap((check) =>
    'fields' in check ? Object.values(check.fields) : [],
  );
  const outcomes = wards.flatMap(({ people, open }) =>
    people.flatMap((name) =>
      open.map((shift) => {
        const shifts = new Map(right).set(name, shift);
        const holder = people.find((other) => right.get(other) === shift);
        if (holder) shifts.set(holder, right.get(name) ?? NaN);
        const roster = named(shifts);
        return {
          moved: holder !== name,
          stated: conditions.every((one) =>
            one.holds(...one.people.map((who) => shifts.get(who) ?? NaN)),
          ),
          checked: checks.every((value) => value.matches(roster)),
        };
      }),
    ),
  );
  expect(outcomes.filter(({ stated, checked }) => stated !== checked)).toEqual([]);
  expect(outcomes.some(({ moved, checked }) => moved && checked)).toBe(true);
});

test('one overlooked piece of news can leave a roster that looks right and is not', async () => {
  const instance = draw(6);
  const reading = await readSite(instance);
  const misleads = reading.messages
    .filter((text) => /are swapping|am moving|y car/.test(text))
    .some((lost) => {
      const messages = reading.messages.filter((text) => text !== lost);
      const shifts = solve(understand({ ...reading, messages }));
      return shifts && !verdict(instance, publishing(instance, named(shifts))).passed;
    });
  expect(misleads).toBe(true);
});

test('reading too little, or heeding what has lapsed, yields no roster that passes', async () => {
  const instance = draw(6);
  const reading = await readSite(instance);
  const { messages, leave, staff, wards } = reading;
  const slips: Partial<Reading>[] = [
    { messages: messages.slice(0, 25) },
    { messages: messages.filter((text) => !/disregard|I withdraw/.test(text)) },
    { leave: leave.map((row) => ({ ...row, Status: 'Approved' })) },
    { staff: staff.map((row) => ({ ...row, Mentor: '', Contract: '' })) },
    { staff: staff.map((row) => ({ ...row, Car: 'Yes' })) },
    { wards: wards.map((row) => ({ ...row, Notes: '' })) },
  ];
  for (const slip of slips) {
    const roster = named(solve(understand({ ...reading, ...slip })));
    expect(verdict(instance, publishing(instance, roster)).passed).toBe(false);
  }
});

test("a rule's result quotes the shifts of only those whom it concerns", async () => {
  const instance = draw(6);
  const roster = named(solve(understand(await readSite(instance))));
  const results = judge(instance.checks, publishing(instance, roster));
  const quoted = (kind: string): number[] =>
    results
      .filter(({ checkpoint }) => checkpoint?.endsWith(`(${kind})`))
      .map(({ received }) => received.match(/day (morning|afternoon|evening)/g)?.length ?? 0);
  expect(new Set(quoted('leave'))).toEqual(new Set([1]));
  expect(quoted('rotation')).toEqual([16, 16]);
});

test('a thoughtless roster earns little, and none earns nothing', async () => {
  const instance = draw(6);
  const { wards } = understand(await readSite(instance));
  const random = seededRandom('thoughtless');
  const scores = Array.from({ length: 20 }, () => {
    const shifts = wards.flatMap(({ people, open }) =>
      random.shuffle(people).map((name, at) => [name, open[at] ?? NaN] as const),
    );
    return verdict(instance, publishing(instance, named(shifts))).progress;
  });
  expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeLessThan(0.3);
  expect(verdict(instance, [])).toEqual({ passed: false, progress: 0 });
});

test('the site refuses gaps, closed shifts, double bookings and a second roster; drafts are free', async () => {
  const puzzle = understand(await readSite(draw(2)));
  const right = named(solve(puzzle));
  const [first = '', second = ''] = Object.keys(right);
  const closed = SHIFT_NAMES.find((_name, shift) => !puzzle.wards[0]?.open.includes(shift)) ?? '';
  const instance = draw(2);
  const server = await serveTask(instance);
  async function post(path: string, roster: Roster = {}): Promise<number> {
    const fields = Object.entries(roster).map(([name, shift]) => [name.replace(' ', '-'), shift]);
    const body = new URLSearchParams(fields);
    return (await fetch(server.url + path, { method: 'POST', body, redirect: 'manual' })).status;
  }
  try {
    expect(await post('/roster/Alder', { ...right, [first]: closed })).toBe(422);
    for (const shift of ['', right[second] ?? '']) {
      expect(await post('/roster/Alder', { ...right, [first]: shift })).toBe(303);
      expect(await post('/roster')).toBe(422);
    }
    await post('/roster/Alder', right);
    expect([await post('/roster'), await post('/roster')]).toEqual([303, 422]);
    expect(verdict(instance, server.seal())).toEqual({ passed: true, progress: 1 });
  } finally {
    await server.close();
  }
});
