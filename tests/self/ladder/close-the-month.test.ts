import { expect, test } from '@playwright/test';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import type { BankState, MailState } from '../../../fixtures-server/sites/books/state.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import type { TaskDefinition } from '../../../src/task/define-task.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { levelsUpTo } from '../../../src/task/levels.ts';
import { reconcile } from '../../../tasks/ladder/act/_close-the-month/reconcile.ts';
import definition from '../../../tasks/ladder/act/close-the-month.ts';

const TASK = {
  id: 'ladder/act/close-the-month',
  file: 'close-the-month.ts',
  definition: definition as TaskDefinition,
};

async function get(url: string): Promise<string> {
  return (await fetch(url)).text();
}

function captures(markup: string, pattern: RegExp): string[] {
  return [...markup.matchAll(pattern)].map(([, found = '']) => found);
}

async function pagesOf(url: string, page = 1): Promise<string[]> {
  const markup = await get(`${url}?page=${page}`);
  return markup.includes('>Next<') ? [markup, ...(await pagesOf(url, page + 1))] : [markup];
}

interface Papers {
  files: string[];
  mails: string[];
  mailbox: string;
}

/** All that a user can get, by the links on the pages. */
async function collect(ledger: string): Promise<Papers> {
  const [bank = '', mailbox = ''] = captures(await get(ledger), /href="(http[^"]+)"/g);
  const files = [];
  for (const page of [`${ledger}/invoices`, `${bank}/statements`])
    for (const path of captures(await get(page), /href="([^"]+\.csv)"/g))
      files.push(await get(new URL(path, page).href));
  const pages = await pagesOf(`${mailbox}/`);
  const mails = captures(pages.join(''), /<article.*?>(.*?)<\/article>/gs).map((markup) =>
    markup.replace(/(<[^>]+>|\s)+/g, ' ').trim(),
  );
  return { files, mails, mailbox };
}

async function post(ledger: string, bookings: Map<string, string>): Promise<void> {
  for (const [at, markup] of (await pagesOf(`${ledger}/close`)).entries()) {
    const body = new URLSearchParams();
    for (const [, field = '', label = ''] of markup.matchAll(/<label for="(.+?)">(.+?)</g))
      body.set(field, bookings.get(label) ?? '');
    await (await fetch(`${ledger}/close?page=${at + 1}`, { method: 'POST', body })).text();
  }
}

async function play(
  level: number,
  seed: number,
  act: (ledger: string, papers: Papers) => Promise<void>,
): Promise<{ passed: boolean; progress?: number }> {
  const instance = instantiate(TASK, seed, level);
  const server = await serveTask(instance);
  try {
    await act(server.url, await collect(server.url));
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

function respelt(bookings: Map<string, string>, spell: (items: string) => string): typeof bookings {
  return new Map([...bookings].map(([customer, items]) => [customer, spell(items)]));
}

for (const [level, seed] of [
  [1, 0],
  [3, 0],
  [6, 0],
  [12, 0],
] as const) {
  test(`the files and mails give the bookings of level ${level}, seed ${seed}`, async () => {
    const verdict = await play(level, seed, async (ledger, { files, mails }) => {
      // The env cuts a longer file short.
      expect(Math.max(...files.map(({ length }) => length))).toBeLessThan(50_000);
      await post(ledger, reconcile(files, mails));
    });
    expect(verdict).toEqual({ passed: true, progress: 1 });
  });
}

test('bookings pass in other spellings and in two sittings, and a second post changes nothing', async () => {
  const verdict = await play(3, 1, async (ledger, { files, mails }) => {
    const bookings = respelt(reconcile(files, mails), (items) =>
      items
        .split('; ')
        .reverse()
        .map((item) => item.replace(/ (\d+)/, ': €$1.00'))
        .join(';'),
    );
    await post(ledger, new Map([...bookings].slice(0, 2)));
    await post(ledger, bookings);
    await fetch(`${ledger}/close`, { method: 'POST', body: new URLSearchParams('account-0=none') });
  });
  expect(verdict).toEqual({ passed: true, progress: 1 });
});

test('a cent too much on an invoice fails', async () => {
  const { passed } = await play(1, 0, (ledger, { files, mails }) =>
    post(
      ledger,
      respelt(reconcile(files, mails), (items) => `${items}.01`),
    ),
  );
  expect(passed).toBe(false);
});

test('looking, and entries that the form refuses, post nothing and earn nothing', async () => {
  const verdict = await play(1, 0, async (ledger, { files, mails }) => {
    for (const typed of ['', ';', '1234', '1234 -5', '1234 ten', '1234 5; 1234 6'])
      await post(
        ledger,
        respelt(reconcile(files, mails), () => typed),
      );
    expect(await get(`${ledger}/close`)).toContain('0 of 2 bookings posted');
  });
  expect(verdict).toEqual({ passed: false, progress: 0 });
});

test('an attachment is a PDF with the text of its preview', async () => {
  await play(1, 0, async (_ledger, { mailbox }) => {
    const markup = await get(`${mailbox}/`);
    const pdf = await get(mailbox + captures(markup, /href="(\/attachments.+?)"/g)[0]);
    expect(pdf).toMatch(/^%PDF-/);
    expect(captures(pdf, /\((.+?)\) Tj/g)).toEqual(
      captures(markup, /<pre>(.+?)</gs)[0]?.split('\n'),
    );
  });
});

const OVERLOOKED_MAILS = [
  /version 2/,
  /version 3/,
  /Against:/,
  /is cancelled/,
  /days longer/,
  /rebate/,
  /Remittance/,
];

const MISREAD_FILES: Record<string, [RegExp, string]> = {
  'overlooks returns': [/^.*RETURN.*\n/gm, ''],
  'goes by the booking date': [/^([\d-]{10}),[\d-]+/gm, '$1,$1'],
  "skips March's statement": [/^2027-03.*\n/gm, ''],
  'allows no discount': [/,\d% /g, ',0% '],
};

test('each kind of mail and each detail of the files changes a booking', async () => {
  await play(8, 0, async (_ledger, { files, mails }) => {
    const right = [...reconcile(files, mails)];
    for (const kind of OVERLOOKED_MAILS) {
      const rest = mails.filter((mail) => !kind.test(mail));
      expect([...reconcile(files, rest)], String(kind)).not.toEqual(right);
    }
    for (const [mistake, [pattern, reading]] of Object.entries(MISREAD_FILES)) {
      const misread = files.map((file) => file.replace(pattern, reading));
      expect([...reconcile(misread, mails)], mistake).not.toEqual(right);
    }
  });
});

test('nothing is dated after today, and no two things can be taken for each other', () => {
  for (const level of levelsUpTo(8)) {
    const [, bank, mail] = instantiate(TASK, level, level).sites.map(({ state }) => state);
    const { lines } = bank as BankState;
    const { messages } = mail as MailState;
    const days = [...messages.map(({ day }) => day), ...lines.map(([booked = '']) => booked)];
    expect(days.filter((day) => day > '2027-03-15')).toEqual([]);
    expect(new Set(lines.map(([, , line]) => line)).size).toBe(lines.length);
    // So a payer's receipts have one order, and a remittance advice names one of them.
    const receipts = lines.filter((cells) => Number(cells[5]) > 0);
    expect(new Set(receipts.map(([, day, , payer]) => `${day} ${payer}`)).size).toBe(
      receipts.length,
    );
  }
});

test('a receipt settles a set of invoices only if no other set fits', () => {
  const invoices = [500, 700, 300, 900, 450].map(
    (euros, at) => `${1001 + at},2027-01-05,A B,S,B1,${euros},2% 10 days`,
  );
  const openAfter = (euros: number): string | undefined =>
    reconcile(
      [`Invoice\n${invoices.join('\n')}`, `Booked\n2027-02-02,2027-02-02,T1,A B,PAYMENT,${euros}`],
      [],
    ).get('A B');
  expect(openAfter(750)).toBe('1001 500; 1002 700; 1004 900');
  expect(openAfter(1650)).toBe('1004 750; 1005 450');
});

test('checkpoints grow about 1.5 times a level', () => {
  const counts = levelsUpTo(9).map(
    (level) => new Set(instantiate(TASK, 0, level).checks.map((check) => check.checkpoint)).size,
  );
  expect(counts).toEqual([2, 3, 5, 7, 10, 15, 23, 34, 51]);
});

test('each of the three sites links to the other two', async () => {
  const server = await serveTask(instantiate(TASK, 0, 1));
  const origins = Object.values(server.origins);
  for (const origin of origins)
    expect(captures(await get(origin), /href="(http[^"]+)"/g).sort()).toEqual(
      origins.filter((other) => other !== origin).sort(),
    );
  await server.close();
});
