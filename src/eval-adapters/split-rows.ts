import { Tokenizer, TokenType, type ParsedTokenInfo } from '@streamparser/json';
import { messageOf } from '../util/errors.ts';
import { cut } from '../util/plain-text.ts';
import { AdapterError, placeOf } from './errors.ts';

export const LIMITS = { rowCharacters: 128 * 1024 * 1024, nesting: 64, rows: 1_000_000 } as const;

export interface SplitRow {
  value: unknown;
  file: string | undefined;
  /** Where it begins, from 1. */
  line: number;
}

const TOO_LONG = `a row may have ${LIMITS.rowCharacters} characters`;
const SHOWN_LENGTH = 80;
const BUFFERS = { stringBufferSize: 64 * 1024, numberBufferSize: 1024 };

/** What may come next between two rows, by what came last. */
const FOLLOWING = { start: '[{', line: '{', opening: '{]', member: ',]', comma: '{', end: '' };
const AFTER: Record<string, keyof typeof FOLLOWING> = { '[': 'opening', ',': 'comma', ']': 'end' };

/** One byte for each character, so that a token's offset is its place in the text. */
function asAscii(text: string): string {
  return text.replace(/[^\S\n ]/g, ' ').replace(/[\x80-\uffff]/g, '?');
}

/** A parser's message without its position, which counts from somewhere that the user cannot see. */
function causeIn(error: unknown): string {
  return messageOf(error).replace(/(?: in JSON)? at position.*|, (?:\.\.\.)?".*/s, '');
}

/** How many lines into the row `JSON.parse` has failed, and why. */
function mistakeIn(row: string, error: unknown): [down: number, cause: string] {
  const message = messageOf(error);
  // V8 gives a position, or else ten characters on either side of the mistake.
  const [, position] = /at position (\d+)/.exec(message) ?? [];
  const [, around] = /, \.\.\."(.*)"(?:\.\.\.)? is not valid/s.exec(message) ?? [];
  const at = Number(position ?? (around ? row.indexOf(around) + 10 : 0));
  return [row.slice(0, at).split('\n').length - 1, causeIn(error)];
}

/**
 * Cuts JSON lines, or one JSON array, into rows as the text arrives, and returns their number. Only
 * one row is ever held, since a whole file may be longer than a string can be. The tokenizer only
 * finds the rows: its own strings lose U+FEFF and lone surrogates.
 */
export function* splitRows(chunks: Iterable<string>, file?: string): Generator<SplitRow, number> {
  const tokens: ParsedTokenInfo[] = [];
  const tokenizer = new Tokenizer({ ...BUFFERS, separator: '\n' });
  tokenizer.onToken = (token) => tokens.push(token);
  let error: Error | undefined;
  tokenizer.onError = (found) => (error = found);

  let last: keyof typeof FOLLOWING = 'start';
  // `text` is what is not yet dropped. It begins at the offset `from`, on the line `line`.
  let [text, from, line, lastLine, depth, count] = ['', 0, 1, 1, 0, 0];
  const dropTo = (end: number): void => {
    [text, from, line] = [text.slice(end - from), end, lastLine];
  };
  /** `found` begins on the line `line`, and the mistake is `down` lines further. */
  const malformed = (found: string, down = 0, cause?: string): AdapterError => {
    const shown = cut(found.split('\n')[down]?.trim() ?? '', 0, SHOWN_LENGTH);
    const message = `${placeOf(file, line + down)}: malformed, or no JSON object: ${shown}`;
    return new AdapterError('eval.malformed', cause ? `${message} (${cause})` : message);
  };
  const beyond = (limit: string): AdapterError =>
    new AdapterError('eval.limit', `${placeOf(file, line)}: ${limit}`);

  for (const chunk of chunks) {
    text += chunk;
    tokenizer.write(asAscii(chunk));
    for (const { token, value, offset } of tokens.splice(0)) {
      const sign = token === TokenType.STRING ? '"' : `${value}`;
      if (sign === '\n') lastLine += 1;
      if (depth === 0) {
        if (sign !== '\n' && !FOLLOWING[last].includes(sign)) throw malformed(text);
        dropTo(sign === '{' ? offset : offset + 1);
        if (sign !== '{') {
          last = AFTER[sign] ?? last;
          continue;
        }
        last = last === 'start' || last === 'line' ? 'line' : 'member';
        if ((count += 1) > LIMITS.rows) throw beyond(`a file may have ${LIMITS.rows} rows`);
      }
      if ((sign === '{' || sign === '[') && (depth += 1) > LIMITS.nesting)
        throw beyond(`a row may be nested ${LIMITS.nesting} deep`);
      if ((sign === '}' || sign === ']') && (depth -= 1) === 0) {
        const row = text.slice(0, offset + 1 - from);
        if (row.length > LIMITS.rowCharacters) throw beyond(TOO_LONG);
        let parsed: unknown;
        try {
          parsed = JSON.parse(row);
        } catch (error) {
          throw malformed(row, ...mistakeIn(row, error));
        }
        yield { value: parsed, file, line };
        dropTo(offset + 1);
      }
    }
    if (error) throw malformed(text, lastLine - line, causeIn(error));
    if (depth === 0 && text.trim()) throw malformed(text);
    if (depth === 0) dropTo(from + text.length);
    if (text.length > LIMITS.rowCharacters) throw beyond(TOO_LONG);
  }
  if (depth > 0) throw malformed(text, 0, 'the row has no end');
  if (['opening', 'member', 'comma'].includes(last)) throw malformed('the array has no end');
  return count;
}

export function splitText(text: string, file?: string): Generator<SplitRow> {
  if (typeof text !== 'string') throw new TypeError('the text of a task file must be a string');
  return splitRows(text.match(/.{1,65536}/gs) ?? [], file);
}
