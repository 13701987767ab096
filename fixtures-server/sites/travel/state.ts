import type { Person, Random, SiteContext } from '../../../src/task/index.ts';
import { addDays, TODAY } from '../../kit/index.ts';
import { HOTEL_NAMES, RESORTS, STOPS, TOURS } from './catalogue.ts';

export interface Booking {
  reference: string;
  tour: string;
  departs: string;
  /** The airline knows the booking by this code, not by our reference. */
  airlineCode: string;
  travellers: { name: string; familyName: string; passport: string }[];
  cancelled: boolean;
}

export interface Hotel {
  id: string;
  name: string;
  resort: string;
}

/** What has been entered into a wizard so far, as its forms would send it. */
export type Draft = Record<string, string>;

export interface TravelState {
  /** Every visitor is signed in as this customer. */
  customer: Person;
  bookings: Booking[];
  hotels: Hotel[];
  itinerary: { title: string; stops: string[] };
  /** Unfinished wizards, by their path. They are kept in the account, not in the browser. */
  drafts: Record<string, Draft>;
}

export type Travel = SiteContext<TravelState>;

export function freshState(random: Random): TravelState {
  const people = random.people(7) as [Person, ...Person[]];
  const passports = people.map(({ name, familyName }) => ({
    name,
    familyName,
    passport: random.digits(9),
  }));
  const bookings = random.sample(TOURS, 3).map(({ name }, at) => ({
    reference: `SJ-${at + 1}${random.digits(5)}`,
    tour: name,
    departs: addDays(TODAY, 30 * at + random.int(3, 25)),
    airlineCode: random.code(6),
    // The customer goes on every trip, with two companions who go on no other.
    travellers: structuredClone([
      ...passports.slice(0, 1),
      ...passports.slice(2 * at + 1, 2 * at + 3),
    ]),
    cancelled: false,
  }));
  const hotels = HOTEL_NAMES.flatMap((name) => RESORTS.map((resort) => ({ name, resort })));
  return {
    customer: people[0],
    bookings,
    hotels: random
      .shuffle(hotels)
      .map((hotel, at) => ({ id: `${at}-${random.code(4)}`, ...hotel })),
    itinerary: { title: 'Untitled route', stops: random.sample(STOPS, 6) },
    drafts: {},
  };
}
