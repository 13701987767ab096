import { createRequire } from 'node:module';
import type * as Phones from 'libphonenumber-js/min';

/** Slow to load, and few tasks need it. */
function phones(): typeof Phones {
  return createRequire(import.meta.url)('libphonenumber-js/min') as typeof Phones;
}

/** Without its spaces and in capitals, or undefined if the text is not shaped like an IBAN. */
export function parseIban(text: string): string | undefined {
  const compact = text.replace(/^\s*IBAN:?/i, '').replace(/[\s-]/g, '');
  return /^[a-z]{2}\d\d[a-z0-9]{11,30}$/i.test(compact) ? compact.toUpperCase() : undefined;
}

/** In international form, such as +4930123456. A number without a country code is `country`'s. */
export function parsePhone(text: string, country: Phones.CountryCode = 'DE'): string | undefined {
  const plain = text.replace(/\s+/g, ' ').trim();
  // Without its 0 or its country code, a number is a local one, and leads somewhere else.
  if (!/^\(?[+0][\d ()/.–-]+$/.test(plain)) return undefined;
  const parsed = phones().parsePhoneNumberFromString(plain.replace(/^\((?=\+)/, ''), {
    defaultCountry: country,
    extract: false,
  });
  return parsed?.isPossible() ? parsed.number : undefined;
}
