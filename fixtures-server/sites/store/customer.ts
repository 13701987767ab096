import type { Random } from '../../../src/task/index.ts';
import {
  germanAddress,
  germanPerson,
  type GermanAddress,
  type GermanPerson,
} from '../../kit/german.ts';
import { addDays } from '../../kit/index.ts';
import type { Product } from './products.ts';

export interface Parcel {
  content: string;
  shipped: string;
  delivered: string;
}

export interface Order {
  number: string;
  placed: string;
  /** Empty until something has been shipped. */
  parcels: Parcel[];
}

export interface Recipe {
  id: string;
  title: string;
  collection: string;
  saved: string;
  note?: string;
}

/** Placed in a branch abroad, and billed in Swiss francs. Amounts are in Rappen. */
export interface BranchOrder {
  number: string;
  branch: 'Wien' | 'Zürich';
  placed: string;
  total: number;
  deposit: number;
}

export interface Customer extends GermanPerson {
  number: string;
  password: string;
  address: GermanAddress;
  orders: Order[];
  branchOrders: BranchOrder[];
  recipes: Recipe[];
}

export const COLLECTIONS = {
  Backen:
    'Zwetschgendatschi, Mohnstriezel, Bienenstich, Dinkelbrot, Nussecken, Käsekuchen, Laugenbrezeln, Rhabarberkuchen, Hefezopf',
  Suppen:
    'Linseneintopf, Kürbissuppe, Flädlesuppe, Soljanka, Erbsensuppe, Pichelsteiner, Maronensuppe, Zwiebelsuppe, Graupensuppe',
  Festtage:
    'Sauerbraten, Gänsekeule, Rinderrouladen, Karpfen blau, Semmelknödel, Apfelrotkohl, Tafelspitz, Rehrücken, Herrencreme',
};

export function freshCustomer(random: Random, products: readonly Product[]): Customer {
  const firstRecipe = random.int(1_000_000, 8_000_000);
  const recipes = Object.entries(COLLECTIONS).flatMap(([collection, titles]) =>
    titles
      .split(', ')
      .map((title) => ({ title, collection, saved: addDays('2025-06-01', random.int(0, 600)) })),
  );
  return {
    ...germanPerson(random),
    number: random.digits(8),
    password: random.password(),
    address: germanAddress(random),
    orders: ['2027-01-11', '2026-11-23'].map((placed) => ({
      number: `B-${random.digits(8)}`,
      placed,
      parcels: [
        {
          content: random.pick(products).name,
          shipped: addDays(placed, 1),
          delivered: addDays(placed, 3),
        },
      ],
    })),
    branchOrders: [],
    recipes: random
      .shuffle(recipes)
      .map((recipe, at) => ({ ...recipe, id: String(firstRecipe + at * 37) })),
  };
}
