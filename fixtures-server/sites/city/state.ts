import type { Random, SiteContext } from '../../../src/task/index.ts';
import { germanPerson, type GermanPerson } from '../../kit/german.ts';
import { addDays, TODAY } from '../../kit/index.ts';
import { drawGrants, type GrantRow } from './grants.ts';
import { drawOffers, type Offer } from './offices.ts';

export interface Lamp {
  address: string;
  number: string;
}

export interface Assessment {
  reference: string;
  addressee: GermanPerson;
  cents: number;
  issued: string;
  posted: string;
  /** It counts as announced this many days after posting. */
  deliveryDays: 3 | 4;
  period: 'month' | 4 | 5 | 6;
  holidays: Record<string, string>;
}

export interface DogAccount {
  reference: string;
  keeper: string;
  dogs: { name: string; breed: string; tag: string; since: string }[];
}

export interface CityState {
  offers: Offer[];
  grants: GrantRow[];
  lamps: Lamp[];
  assessment: Assessment;
  dogAccount: DogAccount;
  /** The writes that have been made, of those that can be made only once. */
  answered: Set<string>;
  nextCase: number;
}

export type Consent = Record<'map' | 'video' | 'statistics', boolean>;

export interface CitySession {
  /** What was entered, by wizard and page. */
  drafts: Record<string, Record<string, unknown>>;
  /** The files that this browser has opened with their reference. */
  opened: string[];
  receipts: Record<
    string,
    { service: string; lang: 'de' | 'en'; details?: Record<string, string> }
  >;
  consent: Consent;
}

export type City = SiteContext<CityState, CitySession>;

export const MAP_STREETS = ['Färberstraße', 'Mühlenstraße', 'Drosselweg'];

function drawLamps(random: Random): Lamp[] {
  return MAP_STREETS.flatMap((street) => {
    const first = random.int(1, 30);
    return [0, 2, 4, 6, 8].map((offset) => ({
      address: `${street} ${first + offset}`,
      number: `L-${random.digits(7)}`,
    }));
  });
}

function drawDogAccount(random: Random): DogAccount {
  return {
    reference: `HS-${random.digits(8)}`,
    keeper: germanPerson(random).name,
    dogs: random
      .sample(['Aiko', 'Bruno', 'Flocke', 'Lotte', 'Pelle', 'Struppi'], 2)
      .map((name) => ({
        name,
        breed: random.pick(['Beagle', 'Dackel', 'Mischling', 'Pudel']),
        tag: random.digits(5),
        since: addDays(TODAY, -random.int(200, 2000)),
      })),
  };
}

export function freshState(random: Random): CityState {
  return {
    offers: drawOffers(random),
    grants: drawGrants(random),
    lamps: drawLamps(random),
    assessment: {
      reference: `SR-${random.digits(8)}`,
      addressee: germanPerson(random),
      cents: random.int(9000, 48_000),
      issued: addDays(TODAY, -14),
      posted: addDays(TODAY, -12),
      deliveryDays: random.pick([3, 4] as const),
      period: random.pick(['month', 'month', 4, 5, 6] as const),
      holidays: { '2027-03-26': 'Karfreitag', '2027-03-29': 'Ostermontag' },
    },
    dogAccount: drawDogAccount(random),
    answered: new Set(),
    nextCase: random.int(10_000, 80_000),
  };
}
