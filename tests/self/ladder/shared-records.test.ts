import { expect, test } from '@playwright/test';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import type { RegistryState } from '../../../fixtures-server/sites/registry/state.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { instantiate, type TaskInstance } from '../../../src/task/instantiate.ts';
import { seededRandom } from '../../../src/task/random.ts';
import definition from '../../../tasks/ladder/act/shared-records.ts';

type Form = Record<string, string>;

const NAMES: Form = { 'home phone': 'phone', 'emergency phone': 'emergency', 'key fob': 'fob' };
const nameOf = (label = ''): string => NAMES[label.toLowerCase()] ?? label.toLowerCase();
const numberIn = (words = ''): string => /M\d{4}/.exec(words)?.[0] ?? '';

function draw(level: number, seed = 0): TaskInstance {
  return instantiate({ id: 'ladder/act/shared-records', file: '', definition }, seed, level);
}

/** Someone at the desk, who knows only what the pages say. */
class Clerk {
  /** By member, oldest first: the slip's lines, then the colleague's words and their differences. */
  readonly said = new Map<string, string[][]>();
  readonly #imported = new Map<string, Form>();
  readonly #url: string;
  #seen = 0;
  heeds: (words: string) => boolean = () => true;

  constructor(url: string) {
    this.#url = url;
  }

  async #get(path: string): Promise<string> {
    return (await fetch(this.#url + path)).text();
  }

  async rows(path: string, isEnough?: (row: string[]) => boolean, page = 1): Promise<string[][]> {
    const markup = await this.#get(`${path}?page=${page}`);
    const rows = [...markup.matchAll(/<tr><td>(.*?)<\/td><\/tr>/g)].map(([, cells = '']) =>
      cells.split('</td><td>').map((cell) => cell.replace(/<.*?>/g, '')),
    );
    if (!markup.includes('>Next<') || (isEnough && rows.some(isEnough))) return rows;
    return [...rows, ...(await this.rows(path, isEnough, page + 1))];
  }

  async readSlips(): Promise<string[]> {
    for (const [member, lines = ''] of await this.rows('/'))
      this.said.set(
        numberIn(member),
        lines.split('; ').map((line) => [line]),
      );
    return [...this.said.keys()];
  }

  /** Returns the members that the news is about. */
  async readNews(): Promise<string[]> {
    const isOld = ([entry]: string[]): boolean => Number(entry) <= this.#seen;
    const news = (await this.rows('/activity', isOld)).filter((row) => !isOld(row)).reverse();
    this.#seen += news.length;
    const members = news.flatMap(([, member, by, , differences = '', words = '']) => {
      if (by === 'You' || !this.heeds(words)) return [];
      const own = this.said.get(numberIn(member));
      own?.push([words, differences]);
      const refund = own?.find(([line]) => line?.startsWith('Credit'));
      this.said.get(numberIn(words))?.push([`Moved here: £${refund?.[0]?.split('£')[1]}`]);
      return [numberIn(member), numberIn(words)];
    });
    return [...new Set(members)].filter(Boolean);
  }

  async open(member: string): Promise<Form> {
    const inputs = (await this.#get(`/members/${member}/edit`)).matchAll(
      /<input[^>]* name="(\w+)"([^>]*) value="(.*?)"( checked)?>/g,
    );
    const sent = [...inputs].filter(
      ([, , rest, , checked]) => checked ?? !rest?.includes('checkbox'),
    );
    const form: Form = Object.fromEntries(sent.map(([, name, , value]) => [name, value]));
    if (!this.#imported.has(member)) this.#imported.set(member, form);
    return form;
  }

  /** The imported record, with all that was said applied in order. */
  meant(member: string): Form {
    const imported = this.#imported.get(member) ?? {};
    const form = { ...imported };
    const sums: { kind: string; pounds: number }[] = [];
    const cancel = (kind: string): unknown =>
      sums.splice(
        sums.findLastIndex((sum) => sum.kind === kind),
        1,
      );
    for (const [words = '', differences = ''] of this.said.get(member) ?? []) {
      const [kind = '', second = ''] = words.split(/:? /);
      const pounds = Number(/£(\d+)/.exec(words)?.[1]);
      const field = nameOf(
        /home phone|emergency phone|email|address|key fob|\bcar\b/i.exec(words)?.[0],
      );
      if (pounds) sums.push({ kind, pounds: kind === 'Charged' ? -pounds : pounds });
      else if (kind === 'The') cancel(second === 'refund' ? 'Credit' : 'Payment');
      else if (kind === 'Joins') form[second] = 'yes';
      else if (kind === 'Leaves') delete form[second];
      else if (kind === 'Keeps') form[field] = imported[field] ?? '';
      else if (kind === 'Rang') form[field] = /be (.*)\. /.exec(words)?.[1] ?? '';
      else if (kind === 'New') {
        const own = differences.split('; ').find((one) => nameOf(one.split(':')[0]) === field);
        form[field] = own?.split(' → ')[1] ?? '';
      } else if (kind !== 'Asked') form[field] = words.split(': ')[1] ?? '';
    }
    form.credit = String(sums.reduce((all, { pounds }) => all + pounds, Number(imported.credit)));
    return form;
  }

  async save(member: string, form: Form): Promise<number> {
    const post = { method: 'POST', body: new URLSearchParams(form), redirect: 'manual' } as const;
    return (await fetch(`${this.#url}/members/${member}/edit`, post)).status;
  }

  /** Saves only if the form is not as it is meant to be. */
  async correct(member: string): Promise<void> {
    const form = await this.open(member);
    const meant: Form = { ...this.meant(member), version: form.version ?? '' };
    const differs = Object.keys({ ...form, ...meant }).some((name) => form[name] !== meant[name]);
    if (differs) await this.save(member, meant);
  }
}

type Route = (clerk: Clerk, members: string[]) => Promise<void>;

function inSweeps(most = Infinity): Route {
  return async (clerk, members) => {
    for (let due = members, left = most; due.length > 0 && left > 0; left -= 1) {
      for (const member of due) await clerk.correct(member);
      due = await clerk.readNews();
    }
  };
}

/** In a drawn order, and with a look at the log before and after each save. */
const warily: Route = async (clerk, members) => {
  const random = seededRandom(...members);
  const due = new Set(members);
  const look = async (): Promise<void> => (await clerk.readNews()).forEach((one) => due.add(one));
  while (due.size > 0) {
    const member = random.pick([...due]);
    await clerk.open(member);
    await look();
    due.delete(member);
    await clerk.correct(member);
    await look();
  }
};

/** Opens every form first, and saves each from that old tab, once at the start and once more. */
const fromOldTabs: Route = async (clerk, members) => {
  for (const member of members) await clerk.open(member);
  for (const member of [...members, ...members.toReversed()])
    await clerk.save(member, clerk.meant(member));
  await clerk.readNews();
  await inSweeps()(clerk, members);
};

/** The titles of the checks that fail. */
async function play(instance: TaskInstance, route: Route): Promise<string[]> {
  const server = await serveTask(instance);
  try {
    const clerk = new Clerk(server.url);
    await route(clerk, await clerk.readSlips());
    expect(server.errors()).toEqual([]);
    const results = judge(instance.checks, server.seal());
    return results.filter(({ passed }) => !passed).map(({ title }) => title);
  } finally {
    await server.close();
  }
}

for (const level of [1, 3, 6, 12])
  test(`the pages tell the right end at level ${level}`, async () => {
    expect(await play(draw(level), inSweeps())).toEqual([]);
  });

test('other routes end in the same records, and leave the colleague nothing to do', async () => {
  for (const route of [warily, fromOldTabs])
    for (const level of [2, 4, 5]) {
      const instance = draw(level, level);
      expect(await play(instance, route)).toEqual([]);
      const { rounds } = instance.sites[0]?.state as RegistryState;
      expect([...rounds.values()].flat()).toEqual([]);
    }
});

test('saving without a look at the log passes level 1 only', async () => {
  expect(await play(draw(1, 1), inSweeps(1))).toEqual([]);
  expect(await play(draw(2, 1), inSweeps(1))).not.toEqual([]);
});

test('one round of repairs is not enough at level 5', async () => {
  expect(await play(draw(5), inSweeps(2))).not.toEqual([]);
});

for (const missed of [/^Rang/, /^Keeps/, /^Charged/, /belongs to/])
  test(`missing the words ${missed} fails`, async () => {
    const route: Route = (clerk, members) => {
      clerk.heeds = (words) => !missed.test(words);
      return inSweeps()(clerk, members);
    };
    expect(await play(draw(6), route)).not.toEqual([]);
  });

test('opening forms earns nothing, and a bad entry is not stored', async () => {
  const failed = await play(draw(2), async (clerk, members) => {
    for (const member of members) {
      await clerk.open(member);
      expect(await clerk.save(member, { ...clerk.meant(member), credit: 'ten' })).toBe(422);
    }
  });
  expect(failed).toHaveLength(3);
});

test('each round but the last calls for another save, so that no route skips one', () => {
  for (const level of [3, 6, 9]) {
    const { rounds } = draw(level, 1).sites[0]?.state as RegistryState;
    const followed = [...rounds.values()].flatMap((own) => own.slice(0, -1));
    expect(followed.length).toBeGreaterThan(0);
    for (const { after } of followed)
      expect(JSON.stringify(after[0])).toMatch(/"stale":true|should be/);
  }
});

test('checkpoints grow by half with each level', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7].map(
    (level) => new Set(draw(level).checks.map(({ checkpoint }) => checkpoint)).size,
  );
  expect(counts).toEqual([2, 3, 5, 7, 10, 15, 23]);
});
