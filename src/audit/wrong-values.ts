import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../oracle/record.ts';
import type { Value } from '../oracle/values.ts';
import { spellingsOf } from './spellings.ts';

export interface WrongValue {
  value: Json;
  /** Where in a list or an object the change was made, and what stands there now. */
  path: string[];
  part: Json;
}

/** With its last digit, or else its last letter, replaced by another. */
function nearMiss(text: string): string {
  const otherDigit = text.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 1) % 10));
  if (otherDigit !== text) return otherDigit;
  return text.replace(/\p{L}(?=\P{L}*$)/u, (letter) => (/x/i.test(letter) ? 'y' : 'x'));
}

function wrongWholes(value: Json): Json[] {
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'number') return [value + 1, -value, Number(`1${Math.abs(value)}`)];
  if (typeof value === 'string')
    return value.trim() === ''
      ? ['x']
      : [nearMiss(value), `1${value}`, `${nearMiss(value)} or ${value}`, ''];
  if (Array.isArray(value)) return [value.slice(1), [...value, value[0] ?? 'x']];
  return value === null ? ['x'] : [];
}

/** Values that are close to this one and wrong, at any depth. */
export function wrongValues(value: Json): WrongValue[] {
  const wholes = wrongWholes(value)
    .filter((wrong) => JSON.stringify(wrong) !== JSON.stringify(value))
    .map((wrong) => ({ value: wrong, path: [], part: wrong }));
  if (typeof value !== 'object' || value === null) return wholes;
  const inParts = Object.entries(value).flatMap(([place, member]) =>
    wrongValues(member).map((wrong) => ({
      ...wrong,
      path: [place, ...wrong.path],
      value: Array.isArray(value)
        ? value.with(Number(place), wrong.value)
        : { ...value, [place]: wrong.value },
    })),
  );
  return [...wholes, ...inParts];
}

/** Whether the task itself lists the changed place as free, or names the new value as a choice. */
export function isListed(
  expected: Value | undefined,
  { path, part }: Omit<WrongValue, 'value'>,
): boolean {
  if (expected?.free) return true;
  const meaning = expected?.meaning;
  if (!expected || !meaning || !('members' in meaning)) return false;
  if (meaning.type === 'choice') {
    const named =
      path.length === 0 && spellingsOf(expected).some((choice) => isDeepStrictEqual(choice, part));
    return named || meaning.members.some((choice) => isListed(choice, { path, part }));
  }
  const [place, ...rest] = path;
  if (place === undefined) return false;
  const members = meaning.type === 'list' ? [meaning.members[Number(place)]] : meaning.members;
  return members.some((member) => isListed(member, { path: rest, part }));
}
