import { formFields, html, type Content, type FormState, type Html } from '../../kit/index.ts';
import { linesOf, sumsOf, type Line } from './cart.ts';
import { price } from './catalog.ts';
import { sheetPage } from './layout.ts';
import { picture } from './pictures.ts';
import type { ShopState } from './state.ts';

export const MOST_PER_ITEM = 20;

export function summary(state: ShopState): Html {
  const { subtotal, discount, total } = sumsOf(state);
  const { voucher } = state.cart;
  return html`<dl class="sums">
    <dt>Subtotal</dt><dd>${price(subtotal)}</dd>
    ${voucher && html`<dt>Voucher ${voucher}</dt><dd>−${price(discount)}</dd>`}
    <dt>Total before delivery</dt><dd><strong>${price(total)}</strong></dd>
  </dl>`;
}

function row({ product, quantity }: Line): Html {
  const { sku, name, euros } = product;
  return html`<tr>
    <td>${picture(product)} <a href="/products/${sku}">${name}</a></td>
    <td class="number">${price(euros)}</td>
    <td><input type="number" name="${sku}" value="${quantity}" min="0" max="${MOST_PER_ITEM}" required aria-label="Quantity"></td>
    <td class="number">${price(euros * quantity)}</td>
    <td><button class="button secondary small" form="removal" name="sku" value="${sku}">Remove</button></td>
  </tr>`;
}

function voucherForm({ cart }: ShopState, form?: FormState): Html {
  return cart.voucher
    ? html`<form method="post" action="/basket/voucher/remove">
        <button class="button secondary small">Take voucher off</button>
      </form>`
    : html`<form method="post" action="/basket/voucher">
        ${formFields(form).input({ name: 'code', label: 'Voucher code' })}
        <button class="button secondary small">Apply</button>
      </form>`;
}

export function basketPage(state: ShopState, message?: Content, voucher?: FormState): Html {
  const lines = linesOf(state);
  if (lines.length === 0) {
    return sheetPage(
      'Your basket',
      html`${message}<p>It is empty. <a href="/">Find some gear</a></p>`,
    );
  }
  return sheetPage(
    'Your basket',
    html`${message}
      <form method="post" action="/basket/quantities">
        <table class="data basket" aria-label="Items">
          <thead><tr><th>Item</th><th class="number">Price</th><th>Quantity</th><th class="number">Amount</th><td></td></tr></thead>
          <tbody>${lines.map(row)}</tbody>
        </table>
        <button class="button secondary">Update basket</button>
      </form>
      <form id="removal" method="post" action="/basket/remove"></form>`,
    html`<h2>Summary</h2>${summary(state)}${voucherForm(state, voucher)}
      <p><a class="button" href="/checkout">Go to checkout</a></p>`,
  );
}
