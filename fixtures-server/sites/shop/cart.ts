import type { FastifyRequest } from 'fastify';
import type { Product } from './catalog.ts';
import type { Cart, Shop, ShopState } from './state.ts';

export const VOUCHER_PERCENT = 10;

export interface Line {
  product: Product;
  quantity: number;
}

/** In the catalogue's order, so that equal carts have equal lines. */
export function linesOf({ products, cart }: ShopState): Line[] {
  return products
    .map((product) => ({ product, quantity: cart.quantities[product.sku] ?? 0 }))
    .filter(({ quantity }) => quantity > 0);
}

/** The cart as the record holds it. */
export function cartFields(state: ShopState): { lines: string[]; voucher: string } {
  return {
    lines: linesOf(state).map(({ product, quantity }) => `${quantity} × ${product.name}`),
    voucher: state.cart.voucher,
  };
}

export function sumsOf(state: ShopState): Record<'subtotal' | 'discount' | 'total', number> {
  const subtotal = linesOf(state).reduce(
    (sum, { product, quantity }) => sum + product.euros * quantity,
    0,
  );
  const percent = state.cart.voucher ? VOUCHER_PERCENT : 0;
  return {
    subtotal,
    discount: (subtotal * percent) / 100,
    total: (subtotal * (100 - percent)) / 100,
  };
}

export function changeCart(
  { state, accept }: Shop,
  request: FastifyRequest,
  change: Partial<Cart>,
): void {
  const before = cartFields(state);
  Object.assign(state.cart, change);
  accept(request, 'cart', cartFields(state), { before });
}
