import type { Person, Random, SiteContext } from '../../../src/task/index.ts';
import { drawProducts, type Product } from './catalog.ts';
import { drawAddress, type Address } from './places.ts';

export type Preferences = {
  newsletter: boolean;
  priceDrops: boolean;
  dispatchEmails: boolean;
  leaveParcels: boolean;
  driverNote: string;
  recommendations: boolean;
};

export interface Cart {
  /** By item number. */
  quantities: Record<string, number>;
  /** The code that has been applied, or nothing. */
  voucher: string;
}

export interface ShopState {
  /** Every visitor is signed in as this customer. */
  customer: Person;
  addresses: Address[];
  preferences: Preferences;
  products: Product[];
  cart: Cart;
  /** The one code that the shop honours. */
  validVoucher: string;
  /** The paths of the forms that have been sent, and so have a page of thanks. */
  sentForms: string[];
}

export type Shop = SiteContext<ShopState>;

export function freshState(random: Random): ShopState {
  const customer = random.person();
  const coin = (): boolean => random.pick([true, false]);
  return {
    customer,
    addresses: [drawAddress(random, customer.name)],
    preferences: {
      newsletter: coin(),
      priceDrops: coin(),
      dispatchEmails: coin(),
      leaveParcels: false,
      driverNote: '',
      recommendations: coin(),
    },
    products: drawProducts(random),
    cart: { quantities: {}, voucher: '' },
    validVoucher: `TRAIL-${random.code(6)}`,
    sentForms: [],
  };
}

export function findProduct({ products }: ShopState, sku: unknown): Product | undefined {
  return products.find((product) => product.sku === sku);
}
