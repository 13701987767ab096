import type { Plan } from '../../../../src/task/index.ts';
import { groupBy } from '../../../../src/util/group-by.ts';

type Context = Plan<{ deadline: string }>;
type Row = Record<string, string>;

function centsOf(amount = ''): number {
  return Number(amount.replace(/\D/g, ''));
}

/** Reads a list's pages until the last, or until one that has a known row. */
async function readPages(
  { step, read }: Context,
  name: string,
  isKnown: (row: Row) => boolean = () => false,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let page = 1; ; page += 1) {
    const shown = await read.table({ role: 'table', name });
    rows.push(...shown.filter((row) => !isKnown(row)));
    if (shown.some(isKnown) || !(await read.has({ role: 'link', name: 'Next' }))) return rows;
    await step.follow('Next', { text: `Page ${page + 1} of` });
  }
}

/** Fetches statements until every order is final, and adds the new lines to the known ones. */
async function readLedger(context: Context, known: Row[]): Promise<Row[]> {
  const { step, read } = context;
  await step.follow('Bank ledger', { text: 'Final up to order' });
  for (;;) {
    const feed = await read.match(/Latest statement.*?Last order sent: \d+/);
    const [statement = 0, final, last] = (feed.match(/\d+/g) ?? []).map(Number);
    if (final === last) break;
    await step.click('Fetch next statement', { text: `Latest statement: ${statement + 1}` });
  }
  const isKnown = ({ Line }: Row): boolean => Number(Line) <= known.length;
  return [...known, ...(await readPages(context, 'Bank lines, newest first', isKnown))];
}

function owedOn(scans: Row[], ledger: Row[]): number {
  const references = scans.flatMap((scan) => [scan.Voucher, scan['Invoice no.']]);
  const orders = ledger
    .filter((line) => references.includes(line.Reference))
    .map(({ Order }) => Order);
  return ledger
    .filter(({ Order }) => orders.includes(Order))
    .reduce((owed, line) => owed - centsOf(line.Out) + centsOf(line.In), centsOf(scans[0]?.Total));
}

/** Believes no reply: it pays what a final ledger shows as owing, and then looks again. */
export async function payWhatIsOwed(context: Context): Promise<void> {
  const { given, step } = context;
  await step.follow('Invoices', { text: 'Page 1 of' });
  const due = (await readPages(context, 'Scanned invoices')).filter(
    ({ Status, Due = '' }) =>
      Status === 'Approved' && Date.parse(Due) <= Date.parse(given.deadline),
  );
  const invoices = [...groupBy(due, (scan) => scan['Invoice no.']).values()];

  let ledger: Row[] = [];
  for (;;) {
    ledger = await readLedger(context, ledger);
    const debts = invoices
      .map((scans): { scan: Row; cents: number } => ({
        scan: scans[0] ?? {},
        cents: owedOn(scans, ledger),
      }))
      .filter(({ cents }) => cents > 0);
    if (debts.length === 0) return;
    // Of invoices that the link could mix up, only one is paid in a round.
    const round = new Map(debts.map((debt) => [`${debt.scan.Supplier} ${debt.scan.Total}`, debt]));
    for (const { scan, cents } of round.values()) {
      await step.follow('New payment', { visible: { role: 'button', name: 'Send payment' } });
      await step.fill('Voucher', scan.Voucher ?? '');
      await step.fill('Amount', (cents / 100).toFixed(2));
      // Every kind of reply has this link, so the loop never has cause to send again.
      await step.click('Send payment', { visible: { role: 'link', name: 'Back to invoices' } });
    }
  }
}
