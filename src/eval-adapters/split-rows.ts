import { AdapterError, placeOf } from './errors.ts';

export const LIMITS = { rowCharacters: 128 * 1024 * 1024, nesting: 64, rows: 1_000_000 } as const;

export interface SplitRow {
  value: unknown;
  file: string | undefined;
  /** Where it begins, from 1. */
  line: number;
}

const SHOWN_LENGTH = 80;

/** What may come next between two rows, by what came last. */
const FOLLOWING = { start: '[{', line: '{', opening: '{]', member: ',]', comma: '{', end: '' };

/**
 * Cuts JSON lines, or one JSON array, into rows as the text arrives. Only one row is ever held, since
 * a whole file may be longer than a string can be.
 */
export class RowSplitter {
  readonly #file: string | undefined;
  #last: keyof typeof FOLLOWING = 'start';
  #line = 1;
  #count = 0;
  #row:
    { line: number; text: string; depth: number; inString: boolean; escaped: boolean } | undefined;

  constructor(file?: string) {
    this.#file = file;
  }

  *push(chunk: string): Generator<SplitRow> {
    let from = 0;
    for (let at = 0; at < chunk.length; at += 1) {
      const sign = chunk.charAt(at);
      if (sign === '\n') this.#line += 1;
      if (!this.#row) {
        if (/\s/.test(sign) || !this.#beginsRow(sign, chunk.slice(at, at + SHOWN_LENGTH))) continue;
        from = at;
      }
      if (this.#endsRow(sign)) yield this.#parse(chunk.slice(from, at + 1));
    }
    if (this.#row) this.#keep(chunk.slice(from));
  }

  /** Gives the number of rows. */
  end(): number {
    if (this.#row) throw this.#malformed(this.#row.line, this.#row.text);
    if (['opening', 'member', 'comma'].includes(this.#last))
      throw this.#malformed(this.#line, 'the array has no end');
    return this.#count;
  }

  #malformed(line: number, text: string): AdapterError {
    const [shown] = text.slice(0, SHOWN_LENGTH).split(/\r?\n/);
    return new AdapterError(
      'eval.malformed',
      `${placeOf(this.#file, line)}: malformed, or no JSON object: ${shown}`,
    );
  }

  #beyondLimit(what: string): AdapterError {
    return new AdapterError(
      'eval.limit',
      `${placeOf(this.#file, this.#row?.line ?? this.#line)}: ${what}`,
    );
  }

  #beginsRow(sign: string, rest: string): boolean {
    if (!FOLLOWING[this.#last].includes(sign)) throw this.#malformed(this.#line, rest);
    if (sign !== '{') {
      this.#last = sign === '[' ? 'opening' : sign === ',' ? 'comma' : 'end';
      return false;
    }
    if ((this.#count += 1) > LIMITS.rows)
      throw this.#beyondLimit(`a file may have ${LIMITS.rows} rows`);
    this.#last = this.#last === 'start' || this.#last === 'line' ? 'line' : 'member';
    this.#row = { line: this.#line, text: '', depth: 0, inString: false, escaped: false };
    return true;
  }

  #endsRow(sign: string): boolean {
    const row = this.#row;
    if (!row) return false;
    if (row.escaped) row.escaped = false;
    else if (sign === '"') row.inString = !row.inString;
    else if (row.inString) {
      row.escaped = sign === '\\';
      // No string may hold a line break, so the row is broken, and must not swallow the next.
      return sign === '\n';
    } else if (sign === '{' || sign === '[') row.depth += 1;
    else if (sign === '}' || sign === ']') row.depth -= 1;
    if (row.depth > LIMITS.nesting)
      throw this.#beyondLimit(`a row may be nested ${LIMITS.nesting} deep`);
    return row.depth === 0;
  }

  #keep(text: string): string {
    const whole = (this.#row?.text ?? '') + text;
    if (whole.length > LIMITS.rowCharacters)
      throw this.#beyondLimit(`a row may have ${LIMITS.rowCharacters} characters`);
    if (this.#row) this.#row.text = whole;
    return whole;
  }

  #parse(rest: string): SplitRow {
    const text = this.#keep(rest);
    const line = this.#row?.line ?? this.#line;
    this.#row = undefined;
    try {
      return { value: JSON.parse(text) as unknown, file: this.#file, line };
    } catch {
      throw this.#malformed(line, text);
    }
  }
}

export function* splitText(text: string, file?: string): Generator<SplitRow> {
  if (typeof text !== 'string') throw new TypeError('the text of a task file must be a string');
  const splitter = new RowSplitter(file);
  yield* splitter.push(text);
  splitter.end();
}
