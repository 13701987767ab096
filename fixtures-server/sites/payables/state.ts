import type { Random, SiteContext } from '../../../src/task/index.ts';

/** What the portal answers to an order. It says nothing sure about the order's fate. */
export type Reply = 'sent' | 'timeout' | 'error' | 'failed' | 'stale' | 'duplicate' | 'expired';

/** What really becomes of an order. Only `booked` pays anything. */
export type Fate = 'booked' | 'lost' | 'returned';

/** How one try at paying an invoice will go. Delays count statements, never time. */
export interface Attempt {
  reply: Reply;
  fate: Fate;
  postedAfter: number;
  finalAfter: number;
}

export interface Invoice {
  /** The supplier's own number. No two invoices share one. */
  number: string;
  /** Our numbers for it: two, if it was scanned twice. */
  vouchers: string[];
  supplier: string;
  cents: number;
  due: string;
  status: 'Approved' | 'On hold' | 'Settled';
  /** The tries still to come. Any further one is booked. */
  attempts: Attempt[];
  /** The number of the invoice that an order for this one goes to, while neither is paid. */
  mixedUpWith?: string;
}

export interface Order {
  number: number;
  invoice: Invoice;
  /** A voucher, or the supplier's number where a colleague typed that. */
  reference: string;
  cents: number;
  reply: Reply;
  fate: Fate;
  /** The statement that brings its debit, unless it is lost. */
  postedAt: number;
  /** The statement after which nothing more happens to it. A return comes with this one. */
  finalAt: number;
}

export interface PayablesState {
  clerk: string;
  invoices: Invoice[];
  orders: Order[];
  firstOrder: number;
  /** The latest statement. Each order and each fetch brings the next. */
  statement: number;
}

export type Payables = SiteContext<PayablesState>;

export const SUPPLIERS = [
  'Alderwick Packaging',
  'Brindlemoor Freight',
  'Corvane Electrical',
  'Dunmarrow Timber',
  'Eskerby Cleaning',
  'Fennimoor Print',
  'Garrowby Fasteners',
  'Hallowmere Glass',
  'Inchbrae Coatings',
  'Kestwold Tooling',
  'Larkenby Textiles',
  'Marlowick Catering',
];

export function freshState(random: Random): PayablesState {
  return {
    clerk: random.person().name,
    invoices: [],
    orders: [],
    firstOrder: random.int(41_000, 78_000),
    statement: random.int(60, 90),
  };
}
