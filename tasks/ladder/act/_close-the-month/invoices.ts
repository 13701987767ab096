import { addDays } from '../../../../fixtures-server/kit/index.ts';
import type { Message } from '../../../../fixtures-server/sites/books/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { groupBy } from '../../../../src/util/group-by.ts';

/** Days are numbered as in February 2027, so 0 is 31 January and 29 is 1 March. */
export const LAST_DAY = 28;

const SITES = ['Mill', 'Quay', 'Kiln', 'Abbey'].flatMap((name) => [`${name} Lane`, `${name} Road`]);

/** An invoice as it finally stands: whatever a document changes is changed here. */
export interface Invoice {
  number: number;
  day: number;
  customer: string;
  site: string;
  batch: string;
  euros: number;
  percent: number;
  period: number;
}

/** What every part of the generator draws on. */
export interface Office {
  random: Random;
  level: number;
  /** Whether a complication occurs that begins at a level. */
  happens: (fromLevel: number, percent: number) => boolean;
  /** Puts a mail into the mailbox soon after a day, and returns its day. */
  send: (after: number, mail: Omit<Message, 'day'>) => number;
}

export function isoDay(day: number): string {
  return addDays('2027-01-31', day);
}

export function drawInvoices({ random, level }: Office, customers: string[]): Invoice[] {
  const each = Math.min(2 * level, 12);
  const first = random.int(2000, 7000);
  // Few different digits, so that batches look alike.
  const batches = Array.from({ length: customers.length * each }, () =>
    Array.from({ length: level > 8 ? 6 : 4 }, () => random.pick([3, 5, 6, 8, 9])).join(''),
  );
  return customers
    .flatMap((customer) =>
      Array.from({ length: each }, (_, at) => ({
        day: at < each * 0.7 ? random.int(-14, 1) : random.int(2, at < 11 ? 18 : LAST_DAY + 3),
        customer,
        site: random.pick(SITES),
        batch: `B${random.pick(batches)}`,
        euros: random.int(450, 1650),
        percent: random.int(2, 3),
        period: random.pick([10, 14, 21]),
      })),
    )
    .sort((a, b) => a.day - b.day)
    .map((rest, at) => ({ number: first + at, ...rest }));
}

export function cellsOf(invoice: Invoice): string[] {
  const { number, day, customer, site, batch, euros, percent, period } = invoice;
  return [number, isoDay(day), customer, site, batch, euros, `${percent}% ${period} days`].map(
    String,
  );
}

/** A new version does not say what has changed, and an older one may be sent again after it. */
export function correct({ random, happens, send }: Office, invoice: Invoice, other: Invoice): void {
  const printed = (version: number): Omit<Message, 'day'> => {
    const [number, date, customer, site, batch, euros, discount] = cellsOf(invoice);
    const pdf = [`Invoice ${number} version ${version}`, `Date: ${date}`, `Customer: ${customer}`];
    pdf.push(`Site: ${site}, batch ${batch}`, `Amount: EUR ${euros}`, `Discount: ${discount}`);
    return { from: 'Billing', subject: 'Invoice', body: 'As sent to the customer.', pdf };
  };
  let day = invoice.day + random.int(0, 4);
  let older = printed(1);
  for (const version of happens(4, 35) ? [2, 3] : [2]) {
    older = printed(version - 1);
    if (happens(2, 70)) invoice.euros += random.pick([-9, 9]) * random.int(1, 10);
    if (happens(3, 40)) invoice.period = other.period;
    if (happens(4, 40)) Object.assign(invoice, { site: other.site, batch: other.batch });
    if (happens(5, 25)) invoice.customer = other.customer;
    day = send(day, printed(version));
  }
  if (happens(4, 35)) send(day, older);
}

export function credit({ random, happens, send }: Office, invoice: Invoice, note: string): void {
  const euros = random.int(20, 120);
  const day = happens(3, 25) ? random.int(27, 30) : Math.max(invoice.day, random.int(1, 20));
  const pdf = [`Credit note ${note}`, `Date: ${isoDay(day)}`];
  pdf.push(`Against: invoice ${invoice.number}`, `Amount: EUR ${euros}`);
  const mail = { from: 'Billing', subject: 'Credit note', body: 'As sent to the customer.', pdf };
  let sent = send(day, mail);
  if (happens(4, 25)) sent = send(sent + 2, mail);
  const body = `Credit note ${note} was raised in error and is cancelled.`;
  if (happens(4, 20)) send(sent, { from: 'Billing', subject: 'For the close', body });
  else if (day <= LAST_DAY) invoice.euros -= euros;
}

/** Notices name no invoice. By the batches, a new version of one invoice changes another unseen. */
export function announce({ random, level, send }: Office, invoices: Invoice[]): void {
  const notify = (body: string): number =>
    send(random.int(1, 30), { from: 'Credit control', subject: 'Notice', body });
  if (level < 3) return;
  const [sites, days] = [random.sample(SITES, 2), random.int(3, 7)];
  notify(`On all invoices for ${sites.join(' or ')} the discount runs ${days} days longer.`);
  for (const invoice of invoices) if (sites.includes(invoice.site)) invoice.period += days;
  if (level < 5) return;
  const rebate = random.int(11, 39);
  notify(`Each invoice whose batch is on no other invoice gets a rebate of EUR ${rebate}.`);
  for (const [first, second] of groupBy(invoices, ({ batch }) => batch).values())
    if (!second) first.euros -= rebate;
}
