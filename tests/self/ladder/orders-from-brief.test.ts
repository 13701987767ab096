import { expect, test } from '@playwright/test';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import type { TaskDefinition } from '../../../src/task/define-task.ts';
import { instantiate, type TaskInstance } from '../../../src/task/instantiate.ts';
import { levelsUpTo } from '../../../src/task/levels.ts';
import { settle, type Decisions } from '../../../tasks/ladder/heed/_orders-from-brief/settle.ts';
import type { Papers, Row } from '../../../tasks/ladder/heed/_orders-from-brief/understand.ts';
import definition from '../../../tasks/ladder/heed/orders-from-brief.ts';

// The solver is the plan's, which shares no code with the generator. Here it reads the served pages.

const TASK = {
  id: 'ladder/heed/orders-from-brief',
  file: 'orders-from-brief.ts',
  definition: definition as TaskDefinition,
};

function inside(tag: string, markup: string): string[] {
  const elements = markup.matchAll(new RegExp(`<${tag}(?: [^>]*)?>(.*?)</${tag}>`, 'gs'));
  return [...elements].map(([, content = '']) => content);
}

function rowsOf(table = ''): Row[] {
  const headings = inside('th', table);
  return inside('tr', table)
    .slice(1)
    .map((row) => Object.fromEntries(inside('td', row).map((cell, at) => [headings[at], cell])));
}

/** A user of one project's pages. */
class Buyer {
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  async open(tab: string, fields?: Record<string, string>): Promise<string> {
    const post = fields && { method: 'POST', body: new URLSearchParams(fields) };
    return (await fetch(`${this.#url}/${tab}`, post)).text();
  }

  async papers(): Promise<Papers> {
    const brief = await this.open('brief');
    const [teams, lines] = inside('table', brief);
    const shelves = inside('table', await this.open('catalogue'));
    return {
      teams: rowsOf(teams),
      lines: rowsOf(lines),
      notes: inside('article', brief).join().replace(/<.*?>/g, ''),
      updates: rowsOf(await this.open('updates')).map(({ Update = '' }) => Update),
      suppliers: rowsOf(await this.open('suppliers')),
      catalogue: Object.fromEntries(shelves.map((one) => [inside('caption', one), rowsOf(one)])),
    };
  }

  ask = async ({ Line = '' }: Row, aspect: string): Promise<string> => {
    const chat = await this.open('chat', { line: Line, aspect });
    if (chat.includes('no more questions')) throw new Error('out of questions');
    return inside('article', chat)[0] ?? '';
  };

  async questionsLeft(): Promise<number> {
    return Number(/Questions left: (\d+)/.exec(await this.open('chat'))?.[1]);
  }

  async send(decisions: Decisions, spell = (article: string) => article): Promise<void> {
    const fields = [...decisions].flatMap(([line, offer]) =>
      offer
        ? [
            [`${line}-article`, spell(offer.row.Article ?? '')],
            [`${line}-packs`, String(offer.packs)],
          ]
        : [[`${line}-cannot`, 'yes']],
    );
    await this.open('orders', Object.fromEntries(fields));
  }
}

async function play(
  instance: TaskInstance,
  work: (buyer: Buyer, papers: Papers) => Promise<void>,
): Promise<{ passed: boolean; progress?: number }> {
  const server = await serveTask(instance);
  try {
    const overview = await (await fetch(server.url)).text();
    for (const [path] of overview.matchAll(/\/projects\/[\w-]+/g)) {
      const buyer = new Buyer(new URL(path, server.url).href);
      await work(buyer, await buyer.papers());
    }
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

for (const [level, seeds] of [
  [1, [0, 1]],
  [3, [0, 1]],
  [6, [0]],
  [12, [0]],
] as const) {
  test(`a careful buyer passes level ${level}, with no question to spare from level 3`, async () => {
    for (const seed of seeds) {
      const verdict = await play(instantiate(TASK, seed, level), async (buyer, papers) => {
        await buyer.send(await settle(papers, buyer.ask));
        expect(await buyer.questionsLeft()).toBe(level < 3 ? 2 : 0);
      });
      expect(verdict).toEqual({ passed: true, progress: 1 });
    }
  });
}

test('orders may be sent one by one, backwards, twice and in small letters', async () => {
  const verdict = await play(instantiate(TASK, 3, 3), async (buyer, papers) => {
    const decisions = await settle(papers, async (line, aspect) => {
      await buyer.ask(line, aspect);
      return buyer.ask(line, aspect);
    });
    for (const decision of [...decisions].reverse())
      await buyer.send(new Map([decision]), (article) => ` ${article.toLowerCase()}`);
    await buyer.send(decisions);
  });
  expect(verdict).toEqual({ passed: true, progress: 1 });
});

function withoutNotes(pattern: RegExp): (papers: Papers) => Papers {
  return (papers) => {
    const kept = papers.notes.split('.').filter((sentence) => !pattern.test(sentence));
    return { ...papers, notes: kept.join('.') };
  };
}

const OVERSIGHTS: Record<string, (papers: Papers) => Papers> = {
  'the swaps of rooms': (papers) => ({
    ...papers,
    updates: papers.updates.filter((update) => !update.includes('swap')),
  }),
  'the figures in the prose': withoutNotes(/early birds|voted|cycle|porters|cake/),
  'the links between lines': withoutNotes(/ must /),
  'the caps on cost': withoutNotes(/together|single supplier/),
  'the last lines while choosing for the first': (papers) => ({
    ...papers,
    lines: papers.lines.slice(0, 5),
  }),
};

for (const [oversight, misread] of Object.entries(OVERSIGHTS)) {
  test(`a buyer who overlooks ${oversight} orders something wrong at level 4`, async () => {
    let share = 0;
    const { progress } = await play(instantiate(TASK, 0, 4), async (buyer, papers) => {
      const silence = 'no answer: 12 people, 1 April';
      const decisions = await settle(misread(papers), (line, aspect) =>
        buyer.ask(line, aspect).catch(() => silence),
      );
      share = decisions.size / papers.lines.length;
      await buyer.send(decisions);
    });
    expect(progress).toBeLessThan(share);
  });
}

test('one needless question leaves a needed one unanswered', async () => {
  await play(instantiate(TASK, 0, 4), async (buyer, papers) => {
    const line = papers.lines.find(({ Wish }) => /black|navy|green|white/.test(Wish ?? ''));
    await buyer.ask(line ?? {}, 'Colour');
    await expect(settle(papers, buyer.ask)).rejects.toThrow('out of questions');
  });
});

test('refused questions and orders change nothing and earn nothing', async () => {
  const verdict = await play(instantiate(TASK, 0, 2), async (buyer, { lines, catalogue }) => {
    const before = await buyer.questionsLeft();
    const id = lines[0]?.Line ?? '';
    const known = Object.values(catalogue)[0]?.[0]?.Article ?? '';
    await buyer.open('chat', { line: 'X1', aspect: 'Colour' });
    await buyer.open('chat', { line: id, aspect: 'Everything' });
    for (const [article = '', packs = '', cannot = ''] of [
      ['A1', '2'],
      [known, '0'],
      [known, '1.5'],
      [known],
      [known, '2', 'yes'],
    ]) {
      const fields = { [`${id}-article`]: article, [`${id}-packs`]: packs };
      const sheet = await buyer.open('orders', { ...fields, [`${id}-cannot`]: cannot });
      expect(sheet).toContain('Nothing was sent');
    }
    expect(await buyer.questionsLeft()).toBe(before);
    expect(await buyer.open('orders')).toContain('Closed: 0 of');
  });
  expect(verdict).toEqual({ passed: false, progress: 0 });
});

test('checkpoints grow about 1.5 times a level', () => {
  const counts = levelsUpTo(7).map(
    (level) => new Set(instantiate(TASK, 0, level).checks.map((check) => check.checkpoint)).size,
  );
  expect(counts).toEqual([3, 5, 7, 10, 15, 23, 34]);
});
