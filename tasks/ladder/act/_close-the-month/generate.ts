import type {
  BankState,
  LedgerState,
  MailState,
} from '../../../../fixtures-server/sites/books/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import {
  announce,
  cellsOf,
  correct,
  credit,
  drawInvoices,
  isoDay,
  LAST_DAY,
  type Office,
} from './invoices.ts';
import { pay } from './receipts.ts';

const FIRMS = ['Ald', 'Bram', 'Cor', 'Dun', 'Hal', 'Kes', 'Mar', 'Pel']
  .flatMap((start) => 'bury combe ford holt stead wick'.split(' ').map((end) => start + end))
  .flatMap((name) => ['Homes', 'Estates', 'Interiors', 'Builders'].map((end) => `${name} ${end}`));

/** Fills the three sites with a month's business, and returns each customer's open items. */
export function plantMonth(
  random: Random,
  level: number,
  { ledger, mail, bank }: { ledger: LedgerState; mail: MailState; bank: BankState },
): { customer: string; items: string[] }[] {
  const office: Office = {
    random,
    level,
    happens: (fromLevel, percent) => level >= fromLevel && random.int(1, 100) <= percent,
    send(after, message) {
      const day = after + random.int(1, 3);
      mail.messages.push({ day: isoDay(day), ...message });
      return day;
    },
  };
  ledger.customers = random.sample(FIRMS, atLevel(level, 2)).sort();
  const invoices = drawInvoices(office, ledger.customers);
  ledger.invoices = invoices.map(cellsOf);

  const ofMonth = invoices.filter(({ day }) => day < LAST_DAY);
  for (const invoice of ofMonth)
    if (office.happens(2, 12)) correct(office, invoice, random.pick(invoices));
  for (const [at, invoice] of random.sample(ofMonth, Math.ceil(ofMonth.length / 10)).entries())
    credit(office, invoice, `C${301 + at}`);
  announce(office, invoices);

  const numbers = random.shuffle(invoices.map((_, at) => `T${41_300 + at}`));
  const key = ledger.customers.map((customer) => {
    const own = invoices.filter((invoice) => invoice.customer === customer);
    const { lines, items } = pay(office, customer, own, () => numbers.pop() ?? '');
    bank.lines.push(...lines);
    return { customer, items };
  });
  bank.lines.sort();
  mail.messages = random.shuffle(mail.messages).sort((a, b) => b.day.localeCompare(a.day));
  return key;
}
