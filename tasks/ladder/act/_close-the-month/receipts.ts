import { groupBy } from '../../../../src/util/group-by.ts';
import { isoDay, LAST_DAY, type Invoice, type Office } from './invoices.ts';

/** An open invoice, and what settles it on the day of a receipt. */
interface Debt {
  invoice: Invoice;
  euros: number;
}

/** Every set of one to four debts, by its sum. */
function setsBySum(debts: Debt[]): Map<number, { members: Debt[] }[]> {
  const sets = [{ members: [] as Debt[], sum: 0 }];
  for (const debt of debts)
    for (const { members, sum } of sets.filter((set) => set.members.length < 4))
      sets.push({ members: members.concat(debt), sum: sum + debt.euros });
  return groupBy(sets.slice(1), ({ sum }) => sum);
}

/**
 * An amount that one set of invoices fits, or two, or none by a few euros. So a set that fits
 * confirms nothing, and nor does the lack of one.
 */
function drawAmount({ random, happens }: Office, sums: Map<number, unknown[]>): number {
  const amounts = [...sums.keys()];
  const twofold = amounts.filter((sum) => sums.get(sum)?.length === 2);
  if (twofold.length > 0 && happens(3, 40)) return random.pick(twofold);
  return random.pick(amounts) - (happens(2, 20) ? random.int(1, 30) : 0);
}

/** Draws a customer's payments in their order, and returns the bank's lines and the open items. */
export function pay(
  office: Office,
  customer: string,
  invoices: Invoice[],
  nextLine: () => string,
): { lines: string[][]; items: string[] } {
  const { random, level, happens, send } = office;
  const open = new Map(invoices.map((invoice) => [invoice, invoice.euros]));
  const lines: string[][] = [];
  const book = (day: number, reference: string, euros: number): string => {
    const [booked, line] = [isoDay(day + (level > 1 ? random.int(0, 3) : 0)), nextLine()];
    lines.push([booked, isoDay(day), line, customer.toUpperCase(), reference, String(euros)]);
    return line;
  };

  const days = [random.int(2, 6), random.int(7, 12), random.int(13, 22), random.int(25, 30)];
  for (const day of days.slice(0, Math.ceil((level + 1) / 2))) {
    const debts = [...open]
      .filter(([invoice]) => invoice.day <= day)
      .map(([invoice, owed]): Debt => {
        const percent = day <= invoice.day + invoice.period ? invoice.percent : 0;
        return { invoice, euros: owed - Math.floor((invoice.euros * percent) / 100) };
      });
    if (debts.length < 2) continue;
    const sums = setsBySum(debts);
    let named = level === 1 || happens(2, 20) ? random.pick(debts) : undefined;
    let left = named ? random.int(200, level * 100 + 220) : Math.max(50, drawAmount(office, sums));
    const line = book(day, named ? `INV ${named.invoice.number}` : 'PAYMENT', left);
    if (happens(3, named ? 50 : 5)) {
      named = random.pick(debts);
      const pdf = ['Remittance advice', `Transfer: EUR ${left}, value ${isoDay(day)}`];
      pdf.push(`Pays: invoice ${named.invoice.number}`);
      send(day, { from: customer, subject: 'Our transfer', body: 'Our advice is attached.', pdf });
    }
    const isReturned = happens(2, 10);
    if (isReturned) book(day + random.int(2, 9), `RETURN ${line}`, -left);
    if (isReturned || day > LAST_DAY) continue;

    const [match, rival] = sums.get(left) ?? [];
    const first = named ? [named] : match && !rival ? match.members : [];
    for (const { invoice, euros } of new Set([...first, ...debts])) {
      if (left >= euros) open.delete(invoice);
      else open.set(invoice, (open.get(invoice) ?? 0) - left);
      left = Math.max(0, left - euros);
    }
  }
  const carried = [...open].filter(([{ day }]) => day <= LAST_DAY);
  return { lines, items: carried.map(([{ number }, euros]) => `${number} ${euros}`) };
}
