import { office } from '../../../fixtures-server/sites/office/site.ts';
import { defineTask, finalState, number, text } from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  data({ random, state }) {
    const { sku, product, reorderLevel } = random.pick(state.stock);
    const bin = `${random.code(2)}-${random.digits(2)}-${random.code(2)}`;
    return { given: { product, bin }, key: { sku, reorderLevel } };
  },
  goal: ({ product, bin }) => `
    The warehouse has moved the product "${product}" to bin ${bin}. Update the stock list, and
    change nothing else.`,
  checks: ({ given, key }) => [
    finalState(
      'stock-item',
      { bin: text(given.bin), reorderLevel: number(key.reorderLevel) },
      key.sku,
    ),
  ],
  async plan({ given, step, read }) {
    await step.follow('Stock', { text: 'Warehouse stock' });
    const stock = await read.table({ role: 'table', name: 'Stock' });
    const oldBin = stock.find(({ Product }) => Product === given.product)?.Bin ?? '';
    const row = { role: 'row', name: given.product };
    const field = { role: 'textbox', name: 'Bin' };
    await step.click({ role: 'button', name: oldBin, within: row }, { visible: field });
    await step.fill(field, given.bin);
    await step({ action: 'press', target: field, key: 'Enter', expect: { text: 'Saved' } });
  },
});
