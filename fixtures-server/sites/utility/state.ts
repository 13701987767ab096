import type { Random, SiteContext } from '../../../src/task/index.ts';
import {
  germanAddress,
  germanPerson,
  type GermanAddress,
  type GermanPerson,
} from '../../kit/german.ts';
import { addDays, TODAY } from '../../kit/index.ts';
import { freshFees, type Fees } from './fees.ts';
import type { OrderDraft } from './order.ts';
import { freshReviews, type Review } from './reviews.ts';
import { freshTerms, type Terms } from './terms.ts';
import type { Mail } from './webmail.ts';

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

export function freshAccount(random: Random, holder: string): Account {
  // A meter's number begins with its medium: 1 for electricity, 7 for gas.
  const contract = (product: string, medium: 1 | 7): Contract => {
    const supplyStart = `${random.int(2018, 2020)}-0${random.int(1, 9)}-01`;
    return {
      number: `V-${random.digits(8)}`,
      product,
      signed: addDays(supplyStart, -random.int(20, 60)),
      supplyStart,
      meter: `${medium}SMR${random.digits(8)}`,
      lastReading: random.int(41_000, 42_000),
      instalment: random.int(70, 140),
    };
  };
  return {
    number: random.digits(10),
    holder,
    address: { ...germanAddress(random), postcode: '37998', town: 'Mühlenrode' },
    contracts: {
      power: contract('Haushaltsstrom', 1),
      heatPump: contract('Wärmepumpenstrom', 1),
      gas: contract('Erdgas', 7),
    },
  };
}

export function freshState(random: Random): UtilityState {
  const customer = {
    ...germanPerson(random),
    number: random.digits(8),
    password: random.password(),
  };
  return {
    customer,
    account: freshAccount(random, customer.name),
    clients: [],
    signedIn: false,
    asksConsent: false,
    debitCase: `RL-${random.digits(7)}`,
    resetSecret: random.code(20),
    terms: freshTerms(random),
    fees: freshFees(random),
    reviews: freshReviews(random),
    mailbox: [
      {
        from: 'Stadtbücherei Mühlenrode <ausleihe@buecherei-muehlenrode.example>',
        subject: 'Ihre Vormerkung liegt bereit',
        received: addDays(TODAY, -9),
        paragraphs: ['Ihr vorgemerktes Buch liegt an der Theke für Sie bereit.'],
      },
      {
        from: 'Chor Liederkranz <vorstand@liederkranz.example>',
        subject: 'Probe im Gemeindesaal',
        received: addDays(TODAY, -12),
        paragraphs: [
          'Bis Ostern proben wir donnerstags im Gemeindesaal. Bitte denkt an die Noten.',
        ],
      },
    ],
  };
}
