import type { Random } from '../../../src/task/index.ts';

/** Where the shop delivers: cities by region, and regions by country. Some city names recur. */
export const PLACES: Record<string, Record<string, string[]>> = {
  Aldermark: {
    'High Fells': ['Stonebeck', 'Kirkhallow', 'Newmarch'],
    Lakeshire: ['Merewick', 'Ottersby', 'Reedholm'],
    'South Downing': ['Chalkden', 'Newmarch', 'Wethering'],
  },
  Calvessa: {
    Altamonte: ['Pietrasola', 'San Orvio', 'Valdirena'],
    'Costa Lumia': ['Marevento', 'Porto Sereno', 'San Orvio'],
    Verdessa: ['Olivara', 'Pontelisca', 'Rivamora'],
  },
  Norhavn: {
    Fjellmark: ['Isdalby', 'Ravnstad', 'Ulvenes'],
    Skarland: ['Havsund', 'Sildvik', 'Ternholm'],
    Tyrdal: ['Granvoll', 'Ravnstad', 'Elgheim'],
  },
};

export type Address = Record<
  'recipient' | 'street' | 'postcode' | 'country' | 'region' | 'city',
  string
>;

const STREETS = ['Alder Row', 'Drovers Lane', 'Mill Race', 'Quarry Road', 'Weir Street'];

// Searched, not indexed: a name from a request may be "constructor".
function entryOf<Entry>(entries: Record<string, Entry>, wanted: unknown): Entry | undefined {
  return Object.entries(entries).find(([name]) => name === wanted)?.[1];
}

export function regionsOf(country: unknown): string[] {
  return Object.keys(entryOf(PLACES, country) ?? {});
}

export function citiesOf(country: unknown, region: unknown): string[] {
  return entryOf(entryOf(PLACES, country) ?? {}, region) ?? [];
}

export function drawAddress(random: Random, recipient: string): Address {
  const country = random.pick(Object.keys(PLACES));
  const region = random.pick(regionsOf(country));
  return {
    recipient,
    street: `${random.int(2, 180)} ${random.pick(STREETS)}`,
    postcode: random.digits(5),
    country,
    region,
    city: random.pick(citiesOf(country, region)),
  };
}

export function addressLine(address: Address): string {
  const { recipient, street, postcode, city, region, country } = address;
  return `${recipient}, ${street}, ${postcode} ${city}, ${region}, ${country}`;
}
