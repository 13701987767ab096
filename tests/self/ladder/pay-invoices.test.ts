import { expect, test } from '@playwright/test';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import { coverageOf, ledgerOf, sendOrder } from '../../../fixtures-server/sites/payables/bank.ts';
import type { PayablesState } from '../../../fixtures-server/sites/payables/state.ts';
import { progressOf } from '../../../src/oracle/checkpoints.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import type { TaskDefinition } from '../../../src/task/define-task.ts';
import { instantiate, type TaskInstance } from '../../../src/task/instantiate.ts';
import { levelsUpTo } from '../../../src/task/levels.ts';
import definition from '../../../tasks/ladder/act/pay-invoices.ts';

const TASK = {
  id: 'ladder/act/pay-invoices',
  file: 'pay-invoices.ts',
  definition: definition as TaskDefinition,
};

function stateOf({ sites }: TaskInstance): PayablesState {
  return sites[0]?.state as PayablesState;
}

/** A user of the portal, who knows only the goal and the pages. */
class Clerk {
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  async get(path: string): Promise<string> {
    return (await fetch(this.#url + path)).text();
  }

  /** Returns the address of the reply. */
  async post(path: string, fields: Record<string, string> = {}): Promise<string> {
    const body = new URLSearchParams(fields);
    const reply = await fetch(this.#url + path, { method: 'POST', body, redirect: 'manual' });
    await reply.text();
    return reply.headers.get('location') ?? '';
  }

  async rows(path: string, page = 1): Promise<string[][]> {
    const markup = await this.get(`${path}?page=${page}`);
    const rows = [...markup.matchAll(/<tr><td>(.*?)<\/td><\/tr>/g)].map(([, cells = '']) =>
      cells.split('</td><td>'),
    );
    return markup.includes('>Next<') ? [...rows, ...(await this.rows(path, page + 1))] : rows;
  }

  async catchUp(): Promise<void> {
    while (!/order (\d+) · Last order sent: \1</.test(await this.get('/ledger')))
      await this.post('/ledger');
  }
}

type Habit =
  | 'pays one at a time'
  | 'uses the later voucher'
  | 'trusts receipts'
  | 'tries again after an error'
  | 'starts from a lagging ledger'
  | 'pays again from a lagging ledger'
  | 'overlooks returns'
  | "overlooks the supplier's numbers"
  | 'overlooks part payments'
  | 'pays each voucher'
  | 'sends look-alikes together';

/** These hold no look-alike back for the next round, which could save them by luck. */
const ALL_AT_ONCE: Habit[] = [
  'sends look-alikes together',
  'pays each voucher',
  'starts from a lagging ledger',
];

async function work(clerk: Clerk, goal: string, habit?: Habit): Promise<void> {
  const cents = (amount = ''): number => Math.round(Number(amount.replace(/[€,]/g, '')) * 100);
  const deadline = new Date(/before (.*?),/.exec(goal)?.[1] ?? '');
  const scans = await clerk.rows('/invoices');
  if (habit === 'uses the later voucher') scans.reverse();
  const invoiceOf = new Map<string | undefined, string | undefined>();
  const due = new Map<string | undefined, { voucher: string; total: number; group: string }>();
  for (const [voucher = '', supplier, number, day = '', status, total] of scans) {
    const id = habit === 'pays each voucher' ? voucher : number;
    invoiceOf.set(voucher, id);
    if (habit !== "overlooks the supplier's numbers") invoiceOf.set(number, id);
    const group = habit && ALL_AT_ONCE.includes(habit) ? voucher : `${supplier} ${total}`;
    if (status === 'Approved' && new Date(day) <= deadline && !due.has(id))
      due.set(id, { voucher, total: cents(total), group });
  }

  for (let round = 0; round < 40; round += 1) {
    const hasty = round === 0 ? 'starts from a lagging ledger' : 'pays again from a lagging ledger';
    if (habit !== hasty) await clerk.catchUp();
    const lines = await clerk.rows('/ledger');
    const returned = new Set(lines.filter((line) => line[6]).map((line) => line[2]));
    const paid = new Map<string | undefined, number>();
    for (const [, , order, , reference, out] of lines) {
      const id = invoiceOf.get(reference);
      if (habit === 'overlooks returns' || !returned.has(order))
        paid.set(id, (paid.get(id) ?? 0) + cents(out));
    }

    const groups = new Set<string>();
    for (const [id, { voucher, total, group }] of due) {
      const owed = total - (paid.get(id) ?? 0);
      if (owed <= 0 || groups.has(group)) continue;
      groups.add(group);
      const amount = String((habit === 'overlooks part payments' ? total : owed) / 100);
      const reply = await clerk.post('/pay', { voucher, amount });
      if (habit === 'pays one at a time') break;
      if (habit === 'trusts receipts' && (await clerk.get(reply)).includes('Payment sent'))
        due.delete(id);
      if (habit === 'tries again after an error' && (await clerk.get(reply)).includes('Try again'))
        await clerk.post('/pay', { voucher, amount });
    }
    if (groups.size === 0) return;
  }
}

async function play(
  level: number,
  seed: number,
  act: (clerk: Clerk, instance: TaskInstance) => Promise<void>,
): Promise<{ passed: boolean; progress?: number }> {
  const instance = instantiate(TASK, seed, level);
  const server = await serveTask(instance);
  try {
    await act(new Clerk(server.url), instance);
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

const FAIR: [level: number, seed: number, habit?: Habit][] = [
  [1, 0],
  [1, 1, 'tries again after an error'],
  [3, 0],
  [4, 1, 'pays one at a time'],
  [6, 0],
  [6, 1, 'uses the later voucher'],
  [12, 0],
];

for (const [level, seed, habit] of FAIR) {
  test(`a clerk who ${habit ?? 'checks everything'} passes level ${level}`, async () => {
    const verdict = await play(level, seed, (clerk, { goal }) => work(clerk, goal, habit));
    expect(verdict).toEqual({ passed: true, progress: 1 });
  });
}

const MISTAKES: [level: number, habit: Habit][] = [
  [2, 'tries again after an error'],
  [2, 'pays again from a lagging ledger'],
  [3, 'trusts receipts'],
  [3, 'starts from a lagging ledger'],
  [3, 'overlooks returns'],
  [4, 'overlooks part payments'],
  [4, 'sends look-alikes together'],
  [5, "overlooks the supplier's numbers"],
  [5, 'pays each voucher'],
];

for (const [level, habit] of MISTAKES) {
  test(`a clerk who ${habit} fails level ${level}`, async () => {
    const { passed } = await play(level, 0, (clerk, { goal }) => work(clerk, goal, habit));
    expect(passed).toBe(false);
  });
}

test('looking, and a payment that the form refuses, change nothing and earn nothing', async () => {
  const verdict = await play(3, 0, async (clerk) => {
    const before = await clerk.get('/ledger');
    const [[voucher = ''] = []] = await clerk.rows('/invoices');
    for (const amount of ['', '0', '-5', 'ten', '1e99'])
      await clerk.post('/pay', { voucher, amount });
    await clerk.post('/pay', { voucher: 'V1', amount: '5' });
    expect(await clerk.get('/ledger')).toBe(before);
  });
  expect(verdict).toEqual({ passed: false, progress: 0 });
});

test('each voucher and each invoice number stands for one invoice', () => {
  for (const level of levelsUpTo(12)) {
    const { invoices } = stateOf(instantiate(TASK, level, level));
    const references = invoices.flatMap(({ number, vouchers }) => [number, ...vouchers]);
    expect(new Set(references).size).toBe(references.length);
  }
});

test('four orders pay any invoice, and a final order never changes', () => {
  const state = stateOf(instantiate(TASK, 1, 12));
  const seen = [];
  for (const invoice of state.invoices.filter(({ attempts }) => attempts.length > 0)) {
    expect(invoice.attempts.findIndex(({ fate }) => fate === 'booked')).toBeLessThan(4);
    sendOrder(state, invoice, invoice.vouchers[0] ?? '', invoice.cents);
    seen.push({ final: coverageOf(state).final, lines: ledgerOf(state).length });
  }
  state.statement += 14;
  expect(coverageOf(state).final).toBe(coverageOf(state).last);
  const ledger = ledgerOf(state);
  const belied = seen.filter(({ final, lines }) =>
    ledger.slice(lines).some(({ order }) => order.number <= final),
  );
  expect(belied).toEqual([]);
});

test('at a high level, each of the seven replies comes with money paid and without', () => {
  const attempts = stateOf(instantiate(TASK, 0, 7)).invoices.flatMap((invoice) => invoice.attempts);
  expect(new Set(attempts.map(({ reply, fate }) => `${reply} ${fate === 'booked'}`)).size).toBe(14);
});

test('checkpoints grow about 1.5 times a level', () => {
  const counts = levelsUpTo(12).map(
    (level) => new Set(instantiate(TASK, 0, level).checks.map((check) => check.checkpoint)).size,
  );
  expect(counts).toEqual([2, 3, 5, 7, 10, 15, 23, 34, 51, 77, 115, 173]);
});
