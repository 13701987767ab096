import { addDays, TODAY } from '../../../../fixtures-server/kit/index.ts';
import { addOrder } from '../../../../fixtures-server/sites/payables/bank.ts';
import {
  SUPPLIERS,
  type Fate,
  type Invoice,
  type PayablesState,
} from '../../../../fixtures-server/sites/payables/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { drawAttempt, drawAttempts, lagAt } from './attempts.ts';

/** A payment that a colleague ordered before the trial. */
interface Earlier {
  invoice: Invoice;
  cents: number;
  fate: Fate;
  /** Its last line has not reached the ledger yet. */
  isLate?: boolean;
}

export interface Debt {
  invoice: string;
  cents: number;
}

function times<Item>(count: number, make: (at: number) => Item): Item[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

/** Makes invoices that are approved and due, each with a number of its own. */
function invoiceMaker(random: Random, level: number, deadline: string): () => Invoice {
  const suppliers = random.sample(SUPPLIERS, Math.min(level + 1, SUPPLIERS.length));
  const stems = random.shuffle(times(900, (at) => 100 + at));
  return () => {
    const supplier = random.pick(suppliers);
    const ending = random.sample([...'0123456789'], 2).join('');
    return {
      number: `${supplier.replace(/[^A-Z]/g, '')}-${String(stems.pop())}${ending}`,
      vouchers: [],
      supplier,
      cents: random.int(12_000, 980_000),
      due: addDays(deadline, -random.int(0, 12)),
      status: 'Approved',
      attempts: [],
    };
  };
}

/** Another invoice of that supplier and amount, whose number has its last two digits swapped. */
function lookAlike({ number, supplier, cents }: Invoice, fresh: Invoice): Invoice {
  return { ...fresh, supplier, cents, number: number.replace(/(\d)(\d)$/, '$2$1') };
}

function fileVouchers(random: Random, invoices: Invoice[], scannedTwice: Invoice[]): void {
  const first = random.int(20_000, 90_000);
  for (const [at, invoice] of random.shuffle([...invoices, ...scannedTwice]).entries())
    invoice.vouchers.push(`V${first + at}`);
}

function placeEarlier(random: Random, level: number, state: PayablesState, all: Earlier[]): void {
  const now = state.statement;
  const rank = ({ invoice, isLate }: Earlier): number =>
    invoice.status === 'Settled' ? 0 : isLate ? 2 : 1;
  const inOrder = random.shuffle(all).sort((one, other) => rank(one) - rank(other));
  for (const [at, { invoice, cents, fate, isLate }] of inOrder.entries()) {
    const past = now - 40 + Math.floor((30 * at) / all.length);
    const finalAt = isLate ? now + random.int(2, lagAt(level)) : past + random.int(1, 9);
    // A late return leaves its debit standing alone, as if the invoice were paid.
    const postedAt = !isLate ? past : fate === 'returned' ? now : finalAt;
    const reference = level >= 3 && at % 2 === 1 ? invoice.number : random.pick(invoice.vouchers);
    addOrder(state, { invoice, reference, cents, fate, reply: 'sent', postedAt, finalAt });
  }
}

/** Fills the portal with invoices and earlier payments, and returns what is still to be paid. */
export function plantInvoices(
  random: Random,
  level: number,
  state: PayablesState,
  deadline: string,
): Debt[] {
  const count = atLevel(level, 2);
  /** One for every `per` invoices to pay, from a level on. */
  const share = (fromLevel: number, per: number): number =>
    level < fromLevel ? 0 : Math.ceil(count / per);
  const fresh = invoiceMaker(random, level, deadline);

  const pairs = times(share(4, 12), fresh).flatMap((one) => {
    const other = lookAlike(one, fresh());
    // A mix-up always comes with a true receipt, which warns whoever reads it.
    const attempts = (): Invoice['attempts'] => [drawAttempt(random, level, 'sent', 'booked')];
    return [
      { ...one, mixedUpWith: other.number, attempts: attempts() },
      { ...other, mixedUpWith: one.number, attempts: attempts() },
    ];
  });
  const singles = drawAttempts(random, level, count - pairs.length).map((attempts): Invoice => ({
    ...fresh(),
    attempts,
  }));

  const models = level >= 3 ? random.shuffle(singles) : [];
  const similar = (): Invoice => {
    const model = models.pop();
    return model ? lookAlike(model, fresh()) : fresh();
  };
  const paid = times(share(2, 3), similar);
  const settled = times(share(1, 4), (): Invoice => ({
    ...similar(),
    status: 'Settled',
    due: addDays(TODAY, -random.int(16, 40)),
  }));
  const held = times(share(1, 6), (): Invoice => ({ ...similar(), status: 'On hold' }));
  const later = times(share(2, 6), () => ({
    ...fresh(),
    due: addDays(deadline, random.int(1, 9)),
  }));

  state.invoices = [...pairs, ...singles, ...paid, ...settled, ...held, ...later];
  fileVouchers(random, state.invoices, [
    ...random.sample(singles, share(5, 10)),
    ...random.sample(paid, share(6, 15)),
  ]);

  const inFull = (invoice: Invoice, fate: Fate, isLate = false): Earlier => ({
    invoice,
    cents: invoice.cents,
    fate,
    isLate,
  });
  const deposits = random.sample(singles, share(4, 7)).map((invoice, at): Earlier => ({
    ...inFull(invoice, 'booked', at % 2 === 1),
    cents: Math.round((invoice.cents * random.int(15, 45)) / 10_000) * 100,
  }));
  placeEarlier(random, level, state, [
    ...settled.map((invoice) => inFull(invoice, 'booked')),
    ...paid.map((invoice, at) => inFull(invoice, 'booked', level >= 3 && at % 2 === 0)),
    ...deposits,
    ...random
      .sample(
        singles.filter((single) => !deposits.some(({ invoice }) => invoice === single)),
        share(3, 6),
      )
      .map((invoice, at) => inFull(invoice, 'returned', at % 2 === 1)),
  ]);

  return [...pairs, ...singles].map((invoice) => ({
    invoice: invoice.number,
    cents: invoice.cents - (deposits.find((deposit) => deposit.invoice === invoice)?.cents ?? 0),
  }));
}
