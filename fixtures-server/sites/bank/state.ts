import type { SiteContext } from '../../../src/task/index.ts';
import type { GermanPerson } from '../../kit/german.ts';

export interface Booking {
  day: string;
  receipt: string;
  partner: string;
  purpose: string;
  /** Below zero for a debit. */
  cents: number;
}

export interface Statement {
  month: string;
  bookings: Booking[];
}

export interface CardPayment {
  day: string;
  merchant: string;
  transaction: string;
  currency: string;
  /** In hundredths of the currency. */
  original: number;
  /** Units of the currency for one euro. */
  rate: number;
}

export interface Holding {
  name: string;
  securityNumber: string;
  units: number;
  priceCents: number;
  purchaseCents: number;
  /** In hundredths of a per cent, as are the next two. */
  runningCosts: number;
  tradingCosts: number;
  volatility: number;
}

export interface Message {
  from: string;
  /** Whether the bank vouches for the sender. */
  verified: boolean;
  subject: string;
  day: string;
  paragraphs: string[];
  link?: { href: string; label: string };
  replies?: string[];
}

export interface Transfer {
  number: string;
  recipient: string;
  iban: string;
  amount: number;
  purpose: string;
  status: 'open' | 'done' | 'blocked';
  /** The only TAN that releases it. */
  tan?: string;
  failures: number;
}

export interface StandingOrder {
  id: string;
  recipient: string;
  purpose: string;
  cents: number;
}

export type SettingsSection = 'limit' | 'kontakt' | 'kontowecker';
export type Settings = Record<SettingsSection, Record<string, string>>;

export type CardStatus = 'none' | 'awaiting' | 'issuing' | 'ready' | 'active';

export interface BankState {
  customer: GermanPerson & { login: string; pin: string; iban: string };
  /** Whether a new visitor is the customer already. */
  signedIn: boolean;
  openingCents: number;
  statements: Statement[];
  /** Newest first. */
  archive: Booking[];
  cardPayments: CardPayment[];
  holdings: Holding[];
  /** Oldest first. A message's address is its position. */
  messages: Message[];
  /** A message that arrives with the first TAN, and is then shown beside the TAN's form. */
  messageWithTan?: Message;
  transfers: Transfer[];
  firstTransferNumber: number;
  /** The TANs that the bank sends, in turn. */
  tans: string[];
  /** The TAN inbox, oldest first. */
  texts: { sent: string; text: string }[];
  standingOrders: StandingOrder[];
  /** The standing order whose next change the server refuses. */
  lockedStandingOrder?: string;
  settings: Settings;
  /** Unsaved entries that the settings open with. */
  settingsDraft?: { section: SettingsSection; values: Record<string, string> };
  virtualCard: { status: CardStatus; caseNumber: string; label: string; limit: number };
}

export interface BankSession {
  signedIn: boolean;
}

export type Bank = SiteContext<BankState, BankSession>;
