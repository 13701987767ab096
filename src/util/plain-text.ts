/** Shows as escapes what could steer a terminal, and what XML cannot hold. */
export function withoutControls(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A slice of the text that splits no character. */
export function cut(text: string, start: number, end?: number): string {
  return text.slice(start, end).replace(/^\p{Cs}|\p{Cs}$/gu, '');
}

/** How many characters of a log or a reply a message quotes. */
export const QUOTED_LENGTH = 1500;

/** One word for a POSIX shell, whatever it holds. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** For a terminal: a text that cannot begin a line of its own choosing. */
export function asOneLine(text: string): string {
  return withoutControls(text.replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap)));
}

/** The first few items, and how many more there are. */
export function firstFew(items: readonly string[], most: number): string {
  const more = items.length - most;
  return items.slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
