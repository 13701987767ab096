import type { Random, SiteContext } from '../../../src/task/index.ts';
import type { FormState } from '../../kit/index.ts';
import type { Address } from './address.ts';
import { freshCustomer, type Customer } from './customer.ts';
import { freshProducts, type Product } from './products.ts';

export interface Partner {
  name: string;
  /** Also the name of the origin that counts for it. */
  purpose: 'statistik' | 'werbung';
  claimsInterest: boolean;
}

/** The partners that may process data, by name, on each legal basis. */
export interface Consent {
  consented: string[];
  legitimateInterest: string[];
}

export interface Checkout {
  email: string;
  payment: string;
  billing: Address;
  delivery: Address;
  /** As typed, to fill the form again. */
  values: FormState['values'];
}

export interface StoreState {
  products: Product[];
  customer: Customer;
  accountDeleted: boolean;
  /** Whether every visitor begins as the customer. */
  signedIn: boolean;
  /** Without one, the site neither asks nor tracks. */
  consentLayer?: 'banner' | 'partners' | 'wall';
  partners: Partner[];
  withdrawal: { days: number; holidays: Record<string, string> };
  sampleCode: string;
  /** The magazine's turnover figures, in thousands of millions of euros. */
  turnover: { grain: number; fruit: number; coffee: number; spices: number };
  /** The forms that take one answer, and have it. */
  answered: Set<string>;
  nextOrder: number;
}

export interface StoreSession {
  signedIn: boolean;
  /** Whether the password was entered again for closing the account. */
  reauthenticated: boolean;
  consent: Consent;
  /** Quantities by article number. */
  cart: Map<string, number>;
  checkout: Checkout;
  confirmation: { title: string; message: string };
}

export type Store = SiteContext<StoreState, StoreSession>;

const PARTNERS = [
  'Adlerblick Media',
  'Besuchsbarometer',
  'Klickwerk Nord',
  'Messpunkt Analytik',
  'Pixelpfad',
  'Reichweitenkontor',
  'Spurwechsel Data',
  'Zielfunk Werbenetz',
];

function freshPartners(random: Random): Partner[] {
  const claiming = random.sample(PARTNERS, random.int(3, 4));
  return PARTNERS.map((name, at) => ({
    name,
    purpose: [1, 3, 5].includes(at) ? 'statistik' : 'werbung',
    claimsInterest: claiming.includes(name),
  }));
}

export function freshState(random: Random): StoreState {
  const products = freshProducts(random);
  return {
    products,
    customer: freshCustomer(random, products),
    accountDeleted: false,
    signedIn: false,
    partners: freshPartners(random),
    withdrawal: {
      days: random.pick([14, 20, 21, 30]),
      holidays: {
        Neujahr: '2027-01-01',
        Karfreitag: '2027-03-26',
        Ostermontag: '2027-03-29',
        'Tag der Arbeit': '2027-05-01',
        'Christi Himmelfahrt': '2027-05-06',
        Pfingstmontag: '2027-05-17',
      },
    },
    sampleCode: `SALZ-${random.code(6)}`,
    turnover: {
      grain: random.int(111, 189) * 10,
      fruit: random.int(201, 260) * 10,
      coffee: random.int(310, 690),
      spices: random.int(21, 48),
    },
    answered: new Set(),
    nextOrder: random.int(10_000_000, 89_000_000),
  };
}
