export function quoted(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

/** Source text, which `literal` leaves as it is. */
export class Code {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function propertyName(name: string): string {
  return /^[a-z_$][\w$]*$/i.test(name) ? name : quoted(name);
}

/** A value as TypeScript. Whatever a page or the user wrote stays a string. */
export function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const parts = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{ ${parts.map(([name, inner]) => `${propertyName(name)}: ${literal(inner)}`).join(', ')} }`;
}

export function call(name: string, ...args: unknown[]): Code {
  return new Code(
    `${name}(${args
      .filter((one) => one !== undefined)
      .map(literal)
      .join(', ')})`,
  );
}

export function indented(lines: readonly string[], depth: number): string {
  return lines.map((line) => `${'  '.repeat(depth)}${line}`).join('\n');
}

/** The name, or with a number if it is taken. */
export function unusedName(
  name: string,
  isTaken: (name: string) => boolean,
  separator = '',
): string {
  let free = name;
  for (let count = 2; isTaken(free); count += 1) free = `${name}${separator}${count}`;
  return free;
}
