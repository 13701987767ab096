import type { z } from 'zod';
import type { Adapter, RawRow } from './descriptor.ts';
import { AdapterError } from './errors.ts';

/** The id as text. 0 is an id like any other. */
export function idOf(row: RawRow, fields: Adapter['idFields']): string {
  const id = fields
    .map((field) => row[field])
    .find((value) => value !== undefined && value !== null);
  if (typeof id === 'string' && id !== '') return id;
  if (typeof id === 'number' && Number.isSafeInteger(id)) return String(id);
  throw new AdapterError(
    'eval.incomplete',
    `a row is missing ${fields[0]}, which must be a text or a whole number`,
  );
}

/** Reads one row's fields, and names row and field where one is wrong. */
export class Fields {
  readonly id: string;
  readonly #row: RawRow;

  constructor(row: RawRow, idFields: Adapter['idFields']) {
    this.#row = row;
    this.id = idOf(row, idFields);
  }

  /** The first of these fields that is filled. */
  text(...names: [string, ...string[]]): string {
    const found = names
      .map((name) => this.#row[name])
      .find((value) => typeof value === 'string' && value.trim() !== '');
    if (found !== undefined) return found as string;
    const others = names.length > 1 ? ` (or ${names.slice(1).join(', ')})` : '';
    throw new AdapterError(
      'eval.incomplete',
      `the row ${this.id} is missing ${names[0]}${others}, which must be a text`,
    );
  }

  /** Undefined where it is absent or null. */
  optional<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
    const { data, error } = schema.nullish().safeParse(this.#row[name]);
    if (!error) return data ?? undefined;
    throw new AdapterError(
      'eval.malformed',
      `the row ${this.id} has a malformed ${name}: ${error.issues[0]?.message ?? ''}`,
    );
  }
}
