import { z } from 'zod';
import { html, readForm, script } from '../../kit/index.ts';
import { editCellsInPlace } from './cell-editor.ts';
import type { Screens } from './screens.ts';
import type { Office, StockItem } from './state.ts';
import { table, type Column } from './tables.ts';

const BIN_RULE = 'Not saved. A bin looks like AB-12-C3.';
const LEVEL_RULE = 'Not saved. A reorder level is a whole number below 10,000.';

const change = z
  .object({
    bin: z
      .string(BIN_RULE)
      .trim()
      .toUpperCase()
      .regex(/^[A-Z\d]{2}-\d\d-[A-Z\d]{2}$/, BIN_RULE),
    reorderLevel: z
      .string(LEVEL_RULE)
      .trim()
      .regex(/^\d{1,4}$/, LEVEL_RULE)
      .transform(Number),
  })
  .partial()
  .refine((fields) => Object.keys(fields).length > 0, 'There is nothing to save.');

function editable(column: 'bin' | 'reorderLevel', label: string): Column<StockItem> {
  return {
    heading: label,
    cell: (item) =>
      html`<button type="button" class="cell" title="Edit" data-url="/stock/${item.sku}" data-column="${column}" data-label="${label}">${item[column]}</button>`,
  };
}

const COLUMNS: Column<StockItem>[] = [
  { heading: 'SKU', cell: ({ sku }) => sku },
  { heading: 'Product', cell: ({ product }) => product },
  { heading: 'On hand', cell: ({ onHand }) => onHand, numeric: true },
  editable('reorderLevel', 'Reorder level'),
  editable('bin', 'Bin'),
];

function editableFields({ bin, reorderLevel }: StockItem): { bin: string; reorderLevel: number } {
  return { bin, reorderLevel };
}

export function stockRoutes(screens: Screens, { state, accept }: Office): void {
  screens.page('/stock', () => ({
    title: 'Warehouse stock',
    content: [
      html`<div class="sheet-notes">
        <p class="muted">Click an underlined value to change it. Enter saves, Escape cancels.</p>
        <p id="save-status" role="status"></p>
      </div>`,
      table('Stock', COLUMNS, state.stock),
      script(editCellsInPlace),
    ],
  }));

  screens.app.post<{ Params: { sku: string } }>('/stock/:sku', (request, reply) => {
    const item = state.stock.find(({ sku }) => sku === request.params.sku);
    if (!item) return reply.code(404).send({ message: 'That product is no longer listed.' });
    const { data, errors = {} } = readForm(request.body, change);
    if (!data) return reply.code(422).send({ message: Object.values(errors).join(' ') });
    const before = editableFields(item);
    Object.assign(item, data);
    accept(request, 'stock-item', editableFields(item), { key: item.sku, before });
    return reply.send({ message: `Saved ${item.product}.`, item });
  });
}
