import type {
  Flight,
  GroupdeskState,
  Traveller,
} from '../../../../fixtures-server/sites/groupdesk/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { backdate } from './messages.ts';
import { suits, type Trip } from './needs.ts';
import { minutes, Network } from './network.ts';
import { asFlown, drawParty, type Placed, type Setting } from './party.ts';

/** A larger group flies in parties, three days apart. */
const LARGEST_PARTY = 52;
const TRIES = 50;

export interface Key {
  /** With the messages applied. */
  travellers: Traveller[];
  /** By number, with the bulletins applied. */
  flights: Map<string, Flight>;
  drives: GroupdeskState['drives'];
}

interface Planted extends Placed {
  /** The traveller before the messages. */
  onFile: Traveller;
}

function joins(flight: Flight, other: Flight): boolean {
  return flight.hub === other.hub && flight.from !== other.from;
}

function tripWith(flight: Flight, other: Flight): Trip {
  return flight.to === flight.hub ? [flight, other] : [other, flight];
}

/** Whether the trip fails the traveller, and yet passes if one thing is overlooked. */
function tempts(setting: Setting, { traveller, onFile }: Planted, trip: Trip): boolean {
  const { drives } = setting.state;
  const flown = asFlown(setting.network, trip);
  const permits = traveller.permits.map((permit) => ({ ...permit, passport: traveller.passport }));
  return (
    !suits(drives, traveller, flown) &&
    (suits(drives, traveller, trip) ||
      suits(drives, onFile, flown) ||
      suits(drives, { ...traveller, holdBag: false }, flown) ||
      suits(drives, { ...traveller, permits }, flown) ||
      suits(drives, traveller, flown, 10))
  );
}

/** Adds flights with free seats that look right for someone, and are of use to nobody. */
function addLures(setting: Setting, party: Planted[]): Flight[] {
  const { random, state, network } = setting;
  const flights = [...new Set(party.flatMap(({ trip }) => trip))];
  const isUseful = (lure: Flight): boolean =>
    flights
      .filter((other) => joins(lure, other))
      .map((other) => asFlown(network, tripWith(lure, other)))
      .some((trip) => party.some(({ traveller }) => suits(state.drives, traveller, trip)));
  const planted = flights.length;
  for (const target of party) {
    const { trip } = target;
    for (let tried = 0; tried < TRIES; tried += 1) {
      const leg = random.pick([0, 1] as const);
      const lure = network.draft(trip[0].hub, leg, trip[leg].departs + minutes(random, -90, 90));
      const lured = tripWith(lure, trip[leg === 0 ? 1 : 0]);
      if (!tempts(setting, target, lured) || isUseful(lure)) continue;
      lure.free = random.pick([1, 1, 2]);
      flights.push(network.publish(lure));
      break;
    }
  }
  return flights.slice(planted);
}

/**
 * Puts the planted seats on sale, or into the booking of a partner whom they do not suit. Nobody
 * has two partners, so one exchange each is enough.
 */
function dealSeats(setting: Setting, party: Planted[], lures: Flight[]): void {
  const { random, state, level, network } = setting;
  const cancelled = (like: Flight): Flight => {
    const departs = like.departs + minutes(random, -20, 20);
    const draft = network.draft(like.hub, like.to === like.hub ? 0 : 1, departs);
    return network.publish({ ...draft, cancelled: true });
  };
  /** A booking with seats of this trip that looks right for the holder. A seat on a lure eases nothing. */
  const lulling = (trip: Trip, holder: Planted): Trip | undefined =>
    [
      trip,
      ...trip.flatMap((kept) =>
        lures.filter((lure) => joins(kept, lure)).map((lure) => tripWith(kept, lure)),
      ),
    ].find((booking) => tempts(setting, holder, booking));
  const lodge = ({ trip }: Planted, holder: Planted): void => {
    const booking =
      lulling(trip, holder) ??
      (random.int(0, 1) === 0 ? [trip[0], cancelled(trip[1])] : [cancelled(trip[0]), trip[1]]);
    for (const flight of trip) if (!booking.includes(flight)) flight.free += 1;
    state.bookings.set(holder.traveller.name, [...booking]);
  };
  let lost: Flight[] | undefined;
  const sell = ({ trip }: Planted, holder: Planted): void => {
    for (const flight of trip) flight.free += 1;
    state.bookings.set(holder.traveller.name, (lost ??= trip.map(cancelled)));
  };

  const open = random.shuffle(party);
  for (let turn = 0, one = open.pop(); one; turn += 1, one = open.pop()) {
    const { trip } = one;
    const lulled = open.findIndex((holder) => lulling(trip, holder));
    const [partner] = level === 1 || turn % 4 === 3 ? [] : open.splice(lulled, 1);
    if (!partner) {
      sell(one, one);
      continue;
    }
    lodge(one, partner);
    (turn % 4 === 1 ? lodge : sell)(partner, one);
  }
}

export function strandGroup(random: Random, level: number, state: GroupdeskState): Key {
  const network = new Network(random, state, level);
  const setting = { random, state, level, network };
  const names = random.people(atLevel(level, 3)).map(({ name }) => name);
  const parties = Math.ceil(names.length / LARGEST_PARTY);
  const travellers: Traveller[] = [];
  for (let index = 0; index < parties; index += 1) {
    const own = names.filter((_, at) => at % parties === index);
    const party = drawParty(setting, own, 1 + 3 * index);
    const real = party.map(({ traveller }) => traveller);
    const { file, messages } = backdate(random, level, real);
    const planted = party.map((one, at) => ({ ...one, onFile: file[at] ?? one.traveller }));
    dealSeats(setting, planted, addLures(setting, planted));
    travellers.push(...real);
    state.travellers.push(...file);
    state.messages.push(...messages);
  }
  // The order in which they were drawn would give the planted trips away.
  state.travellers.sort((one, other) => one.name.localeCompare(other.name, 'en'));
  state.flights.sort((one, other) => one.departs - other.departs);
  const flights = new Map(
    state.flights.map((flight) => [flight.number, network.flown(flight)] as const),
  );
  return { travellers, flights, drives: state.drives };
}
