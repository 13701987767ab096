import type { Json } from '../oracle/record.ts';
import type { Meaning, Value } from '../oracle/values.ts';

type Of<Type extends Meaning['type']> = Extract<Meaning, { type: Type }>;

// Written by Intl, which shares no code with the oracle's parsers.
const REGIONS = { en: 'en-GB', de: 'de-DE', 'de-CH': 'de-CH' };

function numberSpellings({ value, locale = 'en', currency }: Of<'number'>): string[] {
  const styles: Intl.NumberFormatOptions[] = [
    { maximumFractionDigits: 10, useGrouping: false },
    { maximumFractionDigits: 10, minimumFractionDigits: currency ? 2 : 0 },
    ...(currency && value >= 0 ? [{ style: 'currency' as const, currency }] : []),
  ];
  // A sum may carry binary rounding, which no person would write.
  const rounded = Number(value.toPrecision(15));
  return styles.map((style) => rounded.toLocaleString(REGIONS[locale], style));
}

function dateSpellings({ value, locale = 'en' }: Of<'date'>): string[] {
  const months = locale === 'en' ? (['long'] as const) : (['long', '2-digit', 'numeric'] as const);
  const written = months.map((month) =>
    new Date(value).toLocaleDateString(REGIONS[locale], {
      timeZone: 'UTC',
      year: 'numeric',
      month,
      day: month === '2-digit' ? month : 'numeric',
    }),
  );
  return [value, ...written];
}

/** Ways in which a person could fairly write the value. None for a value of the user's own making. */
export function spellingsOf({ meaning }: Value): Json[] {
  switch (meaning?.type) {
    case undefined:
      return [];
    case 'flag':
      return [meaning.value];
    case 'text':
      return [meaning.value, ` ${meaning.value.normalize('NFD').replaceAll(' ', '\u00a0')} `];
    case 'number':
      return [meaning.value, ...numberSpellings(meaning)];
    case 'date':
      return dateSpellings(meaning);
    case 'time':
      return [meaning.value, `${meaning.value.replace(':', '.')} Uhr`];
    case 'iban':
      return [meaning.value, meaning.value.replace(/.{4}(?=.)/g, '$& ').toLowerCase()];
    case 'phone':
      return [meaning.value, meaning.value.replace(/^\+49/, '0').replace(/\d{3}$/, ' $&')];
    case 'choice':
      return meaning.members.flatMap(spellingsOf);
    case 'set':
    case 'list': {
      const members = meaning.members.map((member) => spellingsOf(member).at(-1));
      if (members.includes(undefined)) return [];
      return [(meaning.type === 'set' ? members.toReversed() : members) as Json];
    }
  }
}
