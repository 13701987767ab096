import type { SiteContext } from '../../../src/task/index.ts';
import type { GermanAddress, GermanPerson } from '../../kit/german.ts';

export interface Footnote {
  /** The words before the amount. */
  text: string;
  /** What it adds to a price, in cents. */
  change: number;
}

export interface Fee {
  service: string;
  sector: string;
  cents: number;
  footnote?: Footnote;
}

export interface Fees {
  cells: Fee[];
  footnotes: Footnote[];
  declaredOrders: string[];
}

/** What the steps of an order have collected so far. */
export interface OrderDraft {
  postcode?: string;
  consumption?: number;
  tariff?: string;
  name?: string;
  email?: string;
  meter?: string;
}

export interface Review {
  author: string;
  stars: number;
  text: string;
  code: string;
  /** Text that its author styled so that it is read out but not seen. */
  unseen?: string;
}

export interface Terms {
  firstTermMonths: number;
  renewalMonths: number;
  noticeWeeks: number;
  /** A rise of more than this many percent counts as steep. */
  steepPercent: number;
  weeksAfterReceipt: number;
  daysAfterRise: number;
  postalDays: number;
}

export interface Mail {
  from: string;
  subject: string;
  received: string;
  paragraphs: string[];
  link?: { label: string; origin: string; path: string };
}

export interface Contract {
  number: string;
  product: string;
  signed: string;
  supplyStart: string;
  meter: string;
  lastReading: number;
  /** In whole euros a month. */
  instalment: number;
  cancelled?: boolean;
}

export interface Account {
  number: string;
  holder: string;
  address: GermanAddress;
  contracts: Record<'power' | 'heatPump' | 'gas', Contract>;
}

/** Prices are in hundredths of a cent for a kilowatt hour. */
export interface PriceLetter {
  dated: string;
  effective: string;
  oldPrice: number;
  newPrice: number;
}

export interface UtilityState {
  customer: GermanPerson & { number: string; password: string };
  account: Account;
  /** Other people's accounts, for which the customer holds a power of attorney. */
  clients: Account[];
  /** Whether every visitor is the customer already. */
  signedIn: boolean;
  asksConsent: boolean;
  /** The reference under which the utility asks for a new mandate. */
  debitCase: string;
  resetSecret: string;
  /** The token of the one reset link that works. */
  resetToken?: string;
  priceLetter?: PriceLetter;
  mailbox: Mail[];
  terms: Terms;
  fees: Fees;
  reviews: Review[];
}

export interface UtilitySession {
  signedIn: boolean;
  account: Account;
  wanted: string;
  order: OrderDraft;
  receipt: Receipt;
}

export interface Receipt {
  title: string;
  text: string;
  /** What the link to the portal says, if not the usual. */
  onward?: string;
}

export type Utility = SiteContext<UtilityState, UtilitySession>;
