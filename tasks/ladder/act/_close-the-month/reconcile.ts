// The plan's own bookkeeping. It knows only the CSV files and the text that the mailbox shows.

const MONTH_END = '2027-02-28';

interface Bill {
  number: string;
  date: string;
  customer: string;
  open: number;
  discount: number;
  /** The time of the last day with a discount. */
  until: number;
}

function matching(mails: string[], pattern: RegExp): string[][] {
  return mails.map((mail) => pattern.exec(mail)?.slice(1)).filter((found) => found !== undefined);
}

/** The ledger's invoices, with every version, credit note and notice worked in. */
function amended(listed: string[][], mails: string[]): Bill[] {
  const versions = matching(
    mails,
    /Invoice (\d+) version (\d) Date: (\S+) Customer: (.+) Site: (.+), batch (\w+) Amount: EUR (\d+) Discount: (.+)/,
  )
    .sort((a, b) => Number(a[1]) - Number(b[1]))
    .map((cells) => cells.toSpliced(1, 1));
  const rows = [...new Map([...listed, ...versions].map((cells) => [cells[0], cells])).values()];
  const cancelled = matching(mails, /note (C\d+) was raised in error/).flat();
  const notes = matching(
    mails,
    /note (C\d+) Date: (\S+) Against: invoice (\d+) Amount: EUR (\d+)/,
  ).filter(([note = '', date = '']) => !cancelled.includes(note) && date <= MONTH_END);
  const [[sites = '', longer] = []] = matching(mails, /for (.+) the discount runs (\d+) days/);
  const [[rebate = 0] = []] = matching(mails, /a rebate of EUR (\d+)/);

  return rows.map(([number = '', date = '', customer = '', site = '', batch, euros, terms]) => {
    const [percent = 0, days = 0] = (terms?.match(/\d+/g) ?? []).map(Number);
    const isAlone = rows.filter((cells) => cells[4] === batch).length === 1;
    const credited = notes.find((note) => note[2] === number)?.[3] ?? 0;
    const open = Number(euros) - Number(credited) - (isAlone ? Number(rebate) : 0);
    const until =
      Date.parse(date) + (days + (sites.includes(site) ? Number(longer) : 0)) * 86_400_000;
    return { number, date, customer, open, discount: Math.floor((open * percent) / 100), until };
  });
}

/** Each way to make up the amount from at most `room` of the prices, as their places. */
function fits(prices: number[], amount: number, room: number, from = 0): number[][] {
  if (amount === 0) return [[]];
  if (amount < 0 || room === 0) return [];
  return prices.flatMap((price, at) =>
    at < from ? [] : fits(prices, amount - price, room - 1, at + 1).map((rest) => [at, ...rest]),
  );
}

/** Works out what to enter for each customer. */
export function reconcile(files: string[], mails: string[]): Map<string, string> {
  const rowsOf = (heading: string): string[][] =>
    files
      .filter((file) => file.startsWith(heading))
      .flatMap((file) => file.trim().split('\n').slice(1))
      .map((line) => line.split(','));
  const listed = rowsOf('Invoice');
  const bills = amended(listed, mails);
  const advices = matching(mails, /From: (\w+ \w+) .* value (\S+) Pays: invoice (\d+)/);
  const lines = rowsOf('Booked').sort(([, a = ''], [, b = '']) => a.localeCompare(b));
  const references = new Set(lines.map((cells) => cells[4]));

  for (const [, date = '', line, payer, reference = '', euros] of lines) {
    let left = Number(euros);
    if (left < 0 || date > MONTH_END || references.has(`RETURN ${line}`)) continue;
    const own = bills.filter(
      (bill) => bill.customer.toUpperCase() === payer && bill.date <= date && bill.open > 0,
    );
    const priceOf = (bill: Bill): number =>
      bill.open - (Date.parse(date) <= bill.until ? bill.discount : 0);
    const advice = advices.find(([from, day]) => from?.toUpperCase() === payer && day === date);
    const named = own.filter(({ number }) => (advice?.[2] ?? reference).endsWith(number));
    const sets = named.length > 0 ? [] : fits(own.map(priceOf), left, 4);
    const matched = own.filter((_, at) => sets.length === 1 && sets[0]?.includes(at));
    for (const bill of new Set([...named, ...matched, ...own])) {
      const paid = Math.min(left, priceOf(bill));
      bill.open = paid === priceOf(bill) ? 0 : bill.open - paid;
      left -= paid;
    }
  }

  return new Map(
    [...new Set(listed.map(([, , customer = '']) => customer))].map((customer) => {
      const own = bills.filter(
        (bill) => bill.customer === customer && bill.date <= MONTH_END && bill.open > 0,
      );
      return [customer, own.map(({ number, open }) => `${number} ${open}`).join('; ') || 'none'];
    }),
  );
}
