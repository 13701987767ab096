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

/** Whether the text holds the phrase as whole words, however markup has split or spaced it. */
export function mentions(text: string, phrase: Name, { ignoreCase = false } = {}): boolean {
  if (typeof phrase !== 'string') return text.search(phrase) >= 0;
  const wanted = collapse(phrase);
  const pieces = wanted.match(/[\p{L}\p{N}]+|\S/gu) ?? [];
  const body = pieces.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&')).join('\\s*');
  const opening = /^[\p{L}\p{N}]/u.test(wanted) ? '(?<![\\p{L}\\p{N}])' : '';
  const closing = /[\p{L}\p{N}]$/u.test(wanted) ? '(?![\\p{L}\\p{N}])' : '';
  return new RegExp(opening + body + closing, ignoreCase ? 'iu' : 'u').test(text);
}

/** For addresses, titles and file names, where any part will do. */
export function contains(text: string, part: Name): boolean {
  return typeof part === 'string' ? text.includes(part) : text.search(part) >= 0;
}
