import type { Name } from './step.ts';

export function collapse(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function plainName(text: string): string {
  return collapse(text)
    .replace(/[\s:*]+$/, '')
    .toLowerCase();
}

export function isNamed(text: string, name: Name): boolean {
  return typeof name === 'string' ? plainName(text) === plainName(name) : text.search(name) >= 0;
}

// The snapshot joins the two sides of a <br> with nothing between them.
const LOST_LINE_BREAK = /(?<=[\p{Ll}\p{N}])(?=\p{Lu}\p{Ll})/gu;

/** Whether the text holds the phrase as whole words, however markup has split or spaced it. */
export function mentions(text: string, phrase: Name, { ignoreCase = false } = {}): boolean {
  if (typeof phrase !== 'string') return text.search(phrase) >= 0;
  const wanted = collapse(phrase);
  const pieces = wanted.match(/[\p{L}\p{N}]+|\S/gu) ?? [];
  const body = pieces.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&')).join('\\s*');
  const opening = /^[\p{L}\p{N}]/u.test(wanted) ? '(?<![\\p{L}\\p{N}])' : '';
  const closing = /[\p{L}\p{N}]$/u.test(wanted) ? '(?![\\p{L}\\p{N}])' : '';
  const pattern = new RegExp(opening + body + closing, ignoreCase ? 'iu' : 'u');
  return pattern.test(text) || pattern.test(text.replace(LOST_LINE_BREAK, ' '));
}

/** For addresses, titles and file names, where any part will do. */
export function contains(text: string, part: Name): boolean {
  return typeof part === 'string' ? text.includes(part) : text.search(part) >= 0;
}
