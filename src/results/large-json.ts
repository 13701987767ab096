// A large run's text takes more memory than its data, and may be longer than a string can be. So
// its JSON is written and read a member at a time.

function indented(value: unknown, indent: string): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', `\n${indent}`);
}

/** The text of `JSON.stringify(value, null, 2)` and a line end, for an object with some field. */
export function* jsonPieces(value: object): Generator<string> {
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [at, [name, field]] of fields.entries()) {
    yield `${at === 0 ? '{' : ','}\n  ${JSON.stringify(name)}: `;
    if (Array.isArray(field) && field.length > 0) {
      for (const [place, member] of field.entries())
        yield `${place === 0 ? '[' : ','}\n    ${indented(member, '    ')}`;
      yield '\n  ]';
    } else yield indented(field, '  ');
  }
  yield '\n}\n';
}

/** That of a trial: within the run, and within its `trials`. */
const MEMBER_DEPTH = 3;

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/**
 * `JSON.parse` of the joined pieces. Each object or list at a trial's depth is parsed as it ends,
 * and stands in the outline of the whole as `[its number]`.
 */
export function parsePieces(pieces: Iterable<string>): unknown {
  const members: unknown[] = [];
  let [outline, member, depth, inString, escaped] = ['', '', 0, false, false];
  for (const piece of pieces) {
    let from = 0;
    for (let at = 0; at < piece.length; at += 1) {
      const sign = piece[at];
      if (escaped) escaped = false;
      else if (sign === '"') inString = !inString;
      else if (inString) escaped = sign === '\\';
      else if ((sign === '{' || sign === '[') && (depth += 1) === MEMBER_DEPTH) {
        outline += `${piece.slice(from, at)}[${members.length}]`;
        from = at;
      } else if ((sign === '}' || sign === ']') && (depth -= 1) === MEMBER_DEPTH - 1) {
        members.push(JSON.parse(member + piece.slice(from, at + 1)));
        [member, from] = ['', at + 1];
      }
    }
    if (depth >= MEMBER_DEPTH) member += piece.slice(from);
    else outline += piece.slice(from);
  }

  const whole: unknown = JSON.parse(outline);
  for (const field of Object.values(isContainer(whole) ? whole : {}).filter(isContainer)) {
    for (const [place, value] of Object.entries(field))
      if (Array.isArray(value)) field[place] = members[value[0] as number];
  }
  return whole;
}
