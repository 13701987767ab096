import type { Random, SiteContext } from '../../../src/task/index.ts';
import { germanPerson, type GermanPerson } from '../../kit/german.ts';
import { drawTrains, type Train } from './network.ts';
import { SEATS } from './seats.ts';
import {
  drawFinds,
  drawStatement,
  drawTrips,
  type Find,
  type Statement,
  type Trip,
} from './seed.ts';

export interface Receipt {
  reference: string;
  title: string;
  message: string;
}

export interface Consent {
  comfort: boolean;
  statistics: boolean;
  advertising: boolean;
}

export interface RailwayState {
  customer: GermanPerson & { number: string; cardNumber: string; cardDiscount: string };
  trains: Train[];
  /** The days on which building works cancel the trains that are marked for it. */
  worksDays: string[];
  takenSeats: string[];
  trips: Trip[];
  finds: Find[];
  statement: Statement;
  voucher: { code: string; redeemed: boolean };
  /** What HaselPlus costs after its free month, in cents. */
  monthlyFee: number;
  asksForConsent: boolean;
  consent?: Consent;
  firstReference: number;
  receipts: Receipt[];
}

export interface TicketDraft {
  journey: { from: string; to: string; date: string };
  train: { train: string };
  fare: { travelClass: string; discount: string; cardNumber: string };
  seat: { seat: string };
  passenger: { name: string; email: string; iban: string };
}

export interface RailwaySession {
  ticket: Partial<TicketDraft>;
  dayTicket: { code: string; date: string; name: string; email: string };
}

export type Railway = SiteContext<RailwayState, RailwaySession>;

export function freshState(random: Random): RailwayState {
  return {
    customer: {
      ...germanPerson(random),
      number: random.digits(8),
      cardNumber: random.digits(10),
      cardDiscount: random.pick(['HaselCard 25', 'HaselCard 50']),
    },
    trains: drawTrains(random),
    worksDays: ['2027-04-17', '2027-05-29'],
    takenSeats: random.sample(SEATS, 9).map(({ number }) => number),
    trips: drawTrips(random),
    finds: drawFinds(random),
    statement: drawStatement(random),
    voucher: { code: random.code(8), redeemed: false },
    monthlyFee: random.int(8, 16) * 100 + 90,
    asksForConsent: false,
    firstReference: random.int(200_000, 800_000),
    receipts: [],
  };
}
