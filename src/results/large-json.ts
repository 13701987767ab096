import { JSONParser } from '@streamparser/json';

// A large run's text takes more memory than its data, and may be longer than a string can be. So
// its JSON is written and read in pieces.

function indented(value: unknown, indent: string): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', `\n${indent}`);
}

/** A member of a field's list. Two lists around it give it its depth, which is quicker than indenting it. */
function asMember(member: unknown): string {
  return JSON.stringify([[member]], null, 2).slice('[\n  ['.length, -'\n  ]\n]'.length);
}

/** The text of `JSON.stringify(value, null, 2)` and a line end, for an object with some field. */
export function* jsonPieces(value: object): Generator<string> {
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [at, [name, field]] of fields.entries()) {
    yield `${at === 0 ? '{' : ','}\n  ${JSON.stringify(name)}: `;
    if (Array.isArray(field) && field.length > 0) {
      for (const [place, member] of field.entries())
        yield `${place === 0 ? '[' : ','}${asMember(member)}`;
      yield '\n  ]';
    } else yield indented(field, '  ');
  }
  yield '\n}\n';
}

/** `JSON.parse` of the joined pieces. */
export function parsePieces(pieces: Iterable<string>): unknown {
  const parser = new JSONParser({ paths: ['$'], stringBufferSize: 64 * 1024 });
  // The library's own decoder drops a U+FEFF from a string, and no option turns that off.
  const { tokenizer } = parser as unknown as { tokenizer: { bufferedString: { decoder: object } } };
  tokenizer.bufferedString.decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let whole: unknown;
  parser.onValue = ({ value }) => (whole = value);
  for (const piece of pieces) parser.write(piece);
  if (!parser.isEnded) throw new SyntaxError('Unexpected end of JSON input');
  return whole;
}
