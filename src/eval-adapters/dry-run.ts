import { createHash } from 'node:crypto';
import { groupBy } from '../util/group-by.ts';
import type { Adapter, Descriptor, DryRunResult, RawRow, RowOptions } from './descriptor.ts';
import { AdapterError, placeOf } from './errors.ts';
import { idOf } from './fields.ts';
import { splitText, type SplitRow } from './split-rows.ts';

/** Which rows a dry run describes, and with which sites. */
export interface DryRunOptions extends RowOptions {
  /** Only this many rows become descriptors. Anything but a positive number means all. */
  limit?: number;
}

/** Adds the row's place to whatever is wrong with it. */
export function atRow<Result>(
  { value, file, line }: SplitRow,
  read: (row: RawRow) => Result,
): Result {
  try {
    return read(value as RawRow);
  } catch (error) {
    if (!(error instanceof AdapterError)) throw error;
    throw new AdapterError(error.code, `${placeOf(file, line)}: ${error.message}`);
  }
}

/** Every row, with all its fields. One without an id is refused, and never dropped. */
export function parseRows({ idFields }: Adapter, text: string): RawRow[] {
  return [...splitText(text)].map((row) => {
    atRow(row, (value) => idOf(value, idFields));
    return row.value as RawRow;
  });
}

export function dryRunRows(
  adapter: Adapter,
  rows: Iterable<SplitRow>,
  { limit, sites }: DryRunOptions = {},
): DryRunResult {
  const most = typeof limit === 'number' && limit > 0 ? Math.floor(limit) : Infinity;
  const descriptors: Descriptor[] = [];
  let total = 0;
  for (const row of rows) {
    total += 1;
    if (total <= most)
      descriptors.push(
        atRow(row, (value) => adapter.toDescriptor(value, { sites, file: row.file })),
      );
  }
  const repeatedIds = [...groupBy(descriptors, ({ taskId }) => taskId)]
    .filter(([, own]) => own.length > 1)
    .map(([id]) => id);
  return {
    adapter: adapter.name,
    total,
    materialised: descriptors.length,
    descriptors,
    ...(repeatedIds.length > 0 && { repeatedIds }),
    scoreClaim: null,
  };
}

export function dryRunText(adapter: Adapter, text: string, options?: DryRunOptions): DryRunResult {
  return dryRunRows(adapter, splitText(text, options?.file), options);
}

/** Hashes rows as they pass. How a file was saved does not count, and every field does. */
export class RowHash {
  readonly #hash = createHash('sha256');

  *of(rows: Iterable<SplitRow>): Generator<SplitRow> {
    for (const row of rows) {
      this.#hash.update(JSON.stringify(row.value));
      yield row;
    }
  }

  digest(): string {
    return this.#hash.digest('hex');
  }
}
